exports.id=284,exports.ids=[284],exports.modules={30973:(function(__unused_webpack_module,exports2){"use strict";var __extends=this&&this.__extends||(function(){
var extendStatics=function(d,b){return extendStatics=Object.setPrototypeOf||{__proto__:[]}instanceof Array&&function(d2,b2){d2.__proto__=b2}||function(d2,b2){for(var p in b2)
b2.hasOwnProperty(p)&&(d2[p]=b2[p])},extendStatics(d,b)};return function(d,b){extendStatics(d,b);function __(){this.constructor=d}d.prototype=b===null?Object.create(
b):(__.prototype=b.prototype,new __)}})();Object.defineProperty(exports2,"__esModule",{value:!0});var INVALID_BYTE=256,Coder=(function(){function Coder2(_paddingCharacter){
_paddingCharacter===void 0&&(_paddingCharacter="="),this._paddingCharacter=_paddingCharacter}return Coder2.prototype.encodedLength=function(length){return this.
_paddingCharacter?(length+2)/3*4|0:(length*8+5)/6|0},Coder2.prototype.encode=function(data){for(var out="",i=0;i<data.length-2;i+=3){var c=data[i]<<16|data[i+1]<<
8|data[i+2];out+=this._encodeByte(c>>>18&63),out+=this._encodeByte(c>>>12&63),out+=this._encodeByte(c>>>6&63),out+=this._encodeByte(c>>>0&63)}var left=data.length-
i;if(left>0){var c=data[i]<<16|(left===2?data[i+1]<<8:0);out+=this._encodeByte(c>>>18&63),out+=this._encodeByte(c>>>12&63),left===2?out+=this._encodeByte(c>>>6&
63):out+=this._paddingCharacter||"",out+=this._paddingCharacter||""}return out},Coder2.prototype.maxDecodedLength=function(length){return this._paddingCharacter?
length/4*3|0:(length*6+7)/8|0},Coder2.prototype.decodedLength=function(s){return this.maxDecodedLength(s.length-this._getPaddingLength(s))},Coder2.prototype.decode=
function(s){if(s.length===0)return new Uint8Array(0);for(var paddingLength=this._getPaddingLength(s),length=s.length-paddingLength,out=new Uint8Array(this.maxDecodedLength(
length)),op=0,i=0,haveBad=0,v0=0,v1=0,v2=0,v3=0;i<length-4;i+=4)v0=this._decodeChar(s.charCodeAt(i+0)),v1=this._decodeChar(s.charCodeAt(i+1)),v2=this._decodeChar(
s.charCodeAt(i+2)),v3=this._decodeChar(s.charCodeAt(i+3)),out[op++]=v0<<2|v1>>>4,out[op++]=v1<<4|v2>>>2,out[op++]=v2<<6|v3,haveBad|=v0&INVALID_BYTE,haveBad|=v1&
INVALID_BYTE,haveBad|=v2&INVALID_BYTE,haveBad|=v3&INVALID_BYTE;if(i<length-1&&(v0=this._decodeChar(s.charCodeAt(i)),v1=this._decodeChar(s.charCodeAt(i+1)),out[op++]=
v0<<2|v1>>>4,haveBad|=v0&INVALID_BYTE,haveBad|=v1&INVALID_BYTE),i<length-2&&(v2=this._decodeChar(s.charCodeAt(i+2)),out[op++]=v1<<4|v2>>>2,haveBad|=v2&INVALID_BYTE),
i<length-3&&(v3=this._decodeChar(s.charCodeAt(i+3)),out[op++]=v2<<6|v3,haveBad|=v3&INVALID_BYTE),haveBad!==0)throw new Error("Base64Coder: incorrect characters \
for decoding");return out},Coder2.prototype._encodeByte=function(b){var result=b;return result+=65,result+=25-b>>>8&6,result+=51-b>>>8&-75,result+=61-b>>>8&-15,
result+=62-b>>>8&3,String.fromCharCode(result)},Coder2.prototype._decodeChar=function(c){var result=INVALID_BYTE;return result+=(42-c&c-44)>>>8&-INVALID_BYTE+c-
43+62,result+=(46-c&c-48)>>>8&-INVALID_BYTE+c-47+63,result+=(47-c&c-58)>>>8&-INVALID_BYTE+c-48+52,result+=(64-c&c-91)>>>8&-INVALID_BYTE+c-65+0,result+=(96-c&c-123)>>>
8&-INVALID_BYTE+c-97+26,result},Coder2.prototype._getPaddingLength=function(s){var paddingLength=0;if(this._paddingCharacter){for(var i=s.length-1;i>=0&&s[i]===
this._paddingCharacter;i--)paddingLength++;if(s.length<4||paddingLength>2)throw new Error("Base64Coder: incorrect padding")}return paddingLength},Coder2})();exports2.
Coder=Coder;var stdCoder=new Coder;function encode(data){return stdCoder.encode(data)}exports2.encode=encode;function decode(s){return stdCoder.decode(s)}exports2.
decode=decode;var URLSafeCoder=(function(_super){__extends(URLSafeCoder2,_super);function URLSafeCoder2(){return _super!==null&&_super.apply(this,arguments)||this}
return URLSafeCoder2.prototype._encodeByte=function(b){var result=b;return result+=65,result+=25-b>>>8&6,result+=51-b>>>8&-75,result+=61-b>>>8&-13,result+=62-b>>>
8&49,String.fromCharCode(result)},URLSafeCoder2.prototype._decodeChar=function(c){var result=INVALID_BYTE;return result+=(44-c&c-46)>>>8&-INVALID_BYTE+c-45+62,result+=
(94-c&c-96)>>>8&-INVALID_BYTE+c-95+63,result+=(47-c&c-58)>>>8&-INVALID_BYTE+c-48+52,result+=(64-c&c-91)>>>8&-INVALID_BYTE+c-65+0,result+=(96-c&c-123)>>>8&-INVALID_BYTE+
c-97+26,result},URLSafeCoder2})(Coder);exports2.URLSafeCoder=URLSafeCoder;var urlSafeCoder=new URLSafeCoder;function encodeURLSafe(data){return urlSafeCoder.encode(
data)}exports2.encodeURLSafe=encodeURLSafe;function decodeURLSafe(s){return urlSafeCoder.decode(s)}exports2.decodeURLSafe=decodeURLSafe,exports2.encodedLength=function(length){
return stdCoder.encodedLength(length)},exports2.maxDecodedLength=function(length){return stdCoder.maxDecodedLength(length)},exports2.decodedLength=function(s){return stdCoder.
decodedLength(s)}}),84887:(function(module){(function(root,factory){var exports2={};factory(exports2);var sha256=exports2.default;for(var k in exports2)sha256[k]=
exports2[k];typeof module.exports=="object"?module.exports=sha256:typeof define=="function"&&define.amd?define(function(){return sha256}):root.sha256=sha256})(this,
function(exports2){"use strict";exports2.__esModule=!0,exports2.digestLength=32,exports2.blockSize=64;var K=new Uint32Array([1116352408,1899447441,3049323471,3921009573,
961987163,1508970993,2453635748,2870763221,3624381080,310598401,607225278,1426881987,1925078388,2162078206,2614888103,3248222580,3835390401,4022224774,264347078,
604807628,770255983,1249150122,1555081692,1996064986,2554220882,2821834349,2952996808,3210313671,3336571891,3584528711,113926993,338241895,666307205,773529912,1294757372,
1396182291,1695183700,1986661051,2177026350,2456956037,2730485921,2820302411,3259730800,3345764771,3516065817,3600352804,4094571909,275423344,430227734,506948616,
659060556,883997877,958139571,1322822218,1537002063,1747873779,1955562222,2024104815,2227730452,2361852424,2428436474,2756734187,3204031479,3329325298]);function hashBlocks(w,v,p,pos,len){
for(var a,b,c,d,e,f,g,h,u,i,j,t1,t2;len>=64;){for(a=v[0],b=v[1],c=v[2],d=v[3],e=v[4],f=v[5],g=v[6],h=v[7],i=0;i<16;i++)j=pos+i*4,w[i]=(p[j]&255)<<24|(p[j+1]&255)<<
16|(p[j+2]&255)<<8|p[j+3]&255;for(i=16;i<64;i++)u=w[i-2],t1=(u>>>17|u<<15)^(u>>>19|u<<13)^u>>>10,u=w[i-15],t2=(u>>>7|u<<25)^(u>>>18|u<<14)^u>>>3,w[i]=(t1+w[i-7]|
0)+(t2+w[i-16]|0);for(i=0;i<64;i++)t1=(((e>>>6|e<<26)^(e>>>11|e<<21)^(e>>>25|e<<7))+(e&f^~e&g)|0)+(h+(K[i]+w[i]|0)|0)|0,t2=((a>>>2|a<<30)^(a>>>13|a<<19)^(a>>>22|
a<<10))+(a&b^a&c^b&c)|0,h=g,g=f,f=e,e=d+t1|0,d=c,c=b,b=a,a=t1+t2|0;v[0]+=a,v[1]+=b,v[2]+=c,v[3]+=d,v[4]+=e,v[5]+=f,v[6]+=g,v[7]+=h,pos+=64,len-=64}return pos}var Hash=(function(){
function Hash2(){this.digestLength=exports2.digestLength,this.blockSize=exports2.blockSize,this.state=new Int32Array(8),this.temp=new Int32Array(64),this.buffer=
new Uint8Array(128),this.bufferLength=0,this.bytesHashed=0,this.finished=!1,this.reset()}return Hash2.prototype.reset=function(){return this.state[0]=1779033703,
this.state[1]=3144134277,this.state[2]=1013904242,this.state[3]=2773480762,this.state[4]=1359893119,this.state[5]=2600822924,this.state[6]=528734635,this.state[7]=
1541459225,this.bufferLength=0,this.bytesHashed=0,this.finished=!1,this},Hash2.prototype.clean=function(){for(var i=0;i<this.buffer.length;i++)this.buffer[i]=0;
for(var i=0;i<this.temp.length;i++)this.temp[i]=0;this.reset()},Hash2.prototype.update=function(data,dataLength){if(dataLength===void 0&&(dataLength=data.length),
this.finished)throw new Error("SHA256: can't update because hash was finished.");var dataPos=0;if(this.bytesHashed+=dataLength,this.bufferLength>0){for(;this.bufferLength<
64&&dataLength>0;)this.buffer[this.bufferLength++]=data[dataPos++],dataLength--;this.bufferLength===64&&(hashBlocks(this.temp,this.state,this.buffer,0,64),this.
bufferLength=0)}for(dataLength>=64&&(dataPos=hashBlocks(this.temp,this.state,data,dataPos,dataLength),dataLength%=64);dataLength>0;)this.buffer[this.bufferLength++]=
data[dataPos++],dataLength--;return this},Hash2.prototype.finish=function(out){if(!this.finished){var bytesHashed=this.bytesHashed,left=this.bufferLength,bitLenHi=bytesHashed/
536870912|0,bitLenLo=bytesHashed<<3,padLength=bytesHashed%64<56?64:128;this.buffer[left]=128;for(var i=left+1;i<padLength-8;i++)this.buffer[i]=0;this.buffer[padLength-
8]=bitLenHi>>>24&255,this.buffer[padLength-7]=bitLenHi>>>16&255,this.buffer[padLength-6]=bitLenHi>>>8&255,this.buffer[padLength-5]=bitLenHi>>>0&255,this.buffer[padLength-
4]=bitLenLo>>>24&255,this.buffer[padLength-3]=bitLenLo>>>16&255,this.buffer[padLength-2]=bitLenLo>>>8&255,this.buffer[padLength-1]=bitLenLo>>>0&255,hashBlocks(this.
temp,this.state,this.buffer,0,padLength),this.finished=!0}for(var i=0;i<8;i++)out[i*4+0]=this.state[i]>>>24&255,out[i*4+1]=this.state[i]>>>16&255,out[i*4+2]=this.
state[i]>>>8&255,out[i*4+3]=this.state[i]>>>0&255;return this},Hash2.prototype.digest=function(){var out=new Uint8Array(this.digestLength);return this.finish(out),
out},Hash2.prototype._saveState=function(out){for(var i=0;i<this.state.length;i++)out[i]=this.state[i]},Hash2.prototype._restoreState=function(from,bytesHashed){
for(var i=0;i<this.state.length;i++)this.state[i]=from[i];this.bytesHashed=bytesHashed,this.finished=!1,this.bufferLength=0},Hash2})();exports2.Hash=Hash;var HMAC=(function(){
function HMAC2(key){this.inner=new Hash,this.outer=new Hash,this.blockSize=this.inner.blockSize,this.digestLength=this.inner.digestLength;var pad=new Uint8Array(
this.blockSize);if(key.length>this.blockSize)new Hash().update(key).finish(pad).clean();else for(var i=0;i<key.length;i++)pad[i]=key[i];for(var i=0;i<pad.length;i++)
pad[i]^=54;this.inner.update(pad);for(var i=0;i<pad.length;i++)pad[i]^=106;this.outer.update(pad),this.istate=new Uint32Array(8),this.ostate=new Uint32Array(8),
this.inner._saveState(this.istate),this.outer._saveState(this.ostate);for(var i=0;i<pad.length;i++)pad[i]=0}return HMAC2.prototype.reset=function(){return this.
inner._restoreState(this.istate,this.inner.blockSize),this.outer._restoreState(this.ostate,this.outer.blockSize),this},HMAC2.prototype.clean=function(){for(var i=0;i<
this.istate.length;i++)this.ostate[i]=this.istate[i]=0;this.inner.clean(),this.outer.clean()},HMAC2.prototype.update=function(data){return this.inner.update(data),
this},HMAC2.prototype.finish=function(out){return this.outer.finished?this.outer.finish(out):(this.inner.finish(out),this.outer.update(out,this.digestLength).finish(
out)),this},HMAC2.prototype.digest=function(){var out=new Uint8Array(this.digestLength);return this.finish(out),out},HMAC2})();exports2.HMAC=HMAC;function hash(data){
var h=new Hash().update(data),digest=h.digest();return h.clean(),digest}exports2.hash=hash,exports2.default=hash;function hmac(key,data){var h=new HMAC(key).update(
data),digest=h.digest();return h.clean(),digest}exports2.hmac=hmac;function fillBuffer(buffer,hmac2,info,counter){var num=counter[0];if(num===0)throw new Error(
"hkdf: cannot expand more");hmac2.reset(),num>1&&hmac2.update(buffer),info&&hmac2.update(info),hmac2.update(counter),hmac2.finish(buffer),counter[0]++}var hkdfSalt=new Uint8Array(
exports2.digestLength);function hkdf(key,salt,info,length){salt===void 0&&(salt=hkdfSalt),length===void 0&&(length=32);for(var counter=new Uint8Array([1]),okm=hmac(
salt,key),hmac_=new HMAC(okm),buffer=new Uint8Array(hmac_.digestLength),bufpos=buffer.length,out=new Uint8Array(length),i=0;i<length;i++)bufpos===buffer.length&&
(fillBuffer(buffer,hmac_,info,counter),bufpos=0),out[i]=buffer[bufpos++];return hmac_.clean(),buffer.fill(0),counter.fill(0),out}exports2.hkdf=hkdf;function pbkdf2(password,salt,iterations,dkLen){
for(var prf=new HMAC(password),len=prf.digestLength,ctr=new Uint8Array(4),t=new Uint8Array(len),u=new Uint8Array(len),dk=new Uint8Array(dkLen),i=0;i*len<dkLen;i++){
var c=i+1;ctr[0]=c>>>24&255,ctr[1]=c>>>16&255,ctr[2]=c>>>8&255,ctr[3]=c>>>0&255,prf.reset(),prf.update(salt),prf.update(ctr),prf.finish(u);for(var j=0;j<len;j++)
t[j]=u[j];for(var j=2;j<=iterations;j++){prf.reset(),prf.update(u).finish(u);for(var k=0;k<len;k++)t[k]^=u[k]}for(var j=0;j<len&&i*len+j<dkLen;j++)dk[i*len+j]=t[j]}
for(var i=0;i<len;i++)t[i]=u[i]=0;for(var i=0;i<4;i++)ctr[i]=0;return prf.clean(),dk}exports2.pbkdf2=pbkdf2})}),15487:((__unused_webpack_module,exports2,__webpack_require__)=>{
"use strict";var __webpack_unused_export__;__webpack_unused_export__={value:!0},exports2.KD=__webpack_unused_export__=void 0;const base64=__webpack_require__(30973),
sha256=__webpack_require__(84887),timing_safe_equal_1=__webpack_require__(22514),WEBHOOK_TOLERANCE_IN_SECONDS=300;class ExtendableError extends Error{constructor(message){
super(message),Object.setPrototypeOf(this,ExtendableError.prototype),this.name="ExtendableError",this.stack=new Error(message).stack}}class WebhookVerificationError extends ExtendableError{constructor(message){
super(message),Object.setPrototypeOf(this,WebhookVerificationError.prototype),this.name="WebhookVerificationError"}}__webpack_unused_export__=WebhookVerificationError;
function payloadBytes(payload){if(typeof payload=="string")return new TextEncoder().encode(payload);if(ArrayBuffer.isView(payload)&&payload.BYTES_PER_ELEMENT===
1)return new Uint8Array(payload.buffer,payload.byteOffset,payload.byteLength);throw new Error("Expected payload to be of type string, Buffer or Uint8Array.")}class Webhook{constructor(secret,options){
if(options?.format==="raw")secret instanceof Uint8Array?this.key=secret:this.key=Uint8Array.from(secret,c=>c.charCodeAt(0));else{if(typeof secret!="string")throw new Error(
"Expected secret to be of type string");secret.startsWith(Webhook.prefix)&&(secret=secret.substring(Webhook.prefix.length)),this.key=base64.decode(secret)}if(this.
key.length===0)throw new Error("Secret can't be empty.")}verify(payload,headers,options){var _a;const jsonParse=(_a=options?.jsonParse)!==null&&_a!==void 0?_a:!0,
normalizedHeaders={};for(const key of Object.keys(headers))normalizedHeaders[key.toLowerCase()]=headers[key];const msgId=normalizedHeaders["webhook-id"],msgSignature=normalizedHeaders["\
webhook-signature"],msgTimestamp=normalizedHeaders["webhook-timestamp"];if(!msgSignature||!msgId||!msgTimestamp)throw new WebhookVerificationError("Missing requ\
ired headers");const timestamp=this.verifyTimestamp(msgTimestamp),bytes=payloadBytes(payload),encoder=new globalThis.TextEncoder,expectedSignature=encoder.encode(
this.sign(msgId,timestamp,bytes));if(!msgSignature.split(" ").some(versionedSignature=>(0,timing_safe_equal_1.timingSafeEqual)(encoder.encode(versionedSignature),
expectedSignature)))throw new WebhookVerificationError("No matching signature found");if(bytes.length!==0&&jsonParse)return JSON.parse(typeof payload=="string"?
payload:new TextDecoder().decode(bytes))}sign(msgId,timestamp,payload){const bytes=payloadBytes(payload),timestampNumber=Math.floor(timestamp.getTime()/1e3),prefix=new TextEncoder().
encode(`${msgId}.${timestampNumber}.`),toSign=new Uint8Array(prefix.length+bytes.length);return toSign.set(prefix),toSign.set(bytes,prefix.length),`v1,${base64.
encode(sha256.hmac(this.key,toSign))}`}endpointVerificationResponse(challenge){const encoder=new TextEncoder,verificationKey=sha256.hmac(this.key,encoder.encode(
"wev-v1"));return`v1,${base64.encode(sha256.hmac(verificationKey,encoder.encode(challenge)))}`}verifyEndpointVerificationResponse(challenge,header){if(!header)throw new WebhookVerificationError(
"Missing challenge response");const encoder=new globalThis.TextEncoder,expectedSignature=encoder.encode(this.endpointVerificationResponse(challenge));if(!(0,timing_safe_equal_1.
timingSafeEqual)(encoder.encode(header),expectedSignature))throw new WebhookVerificationError("No matching signature found")}verifyTimestamp(timestampHeader){const now=Math.
floor(Date.now()/1e3),timestamp=parseInt(timestampHeader,10);if(Number.isNaN(timestamp))throw new WebhookVerificationError("Invalid Signature Headers");if(now-timestamp>
WEBHOOK_TOLERANCE_IN_SECONDS)throw new WebhookVerificationError("Message timestamp too old");if(timestamp>now+WEBHOOK_TOLERANCE_IN_SECONDS)throw new WebhookVerificationError(
"Message timestamp too new");return new Date(timestamp*1e3)}}exports2.KD=Webhook,Webhook.prefix="whsec_"}),22514:((__unused_webpack_module,exports2)=>{"use stri\
ct";Object.defineProperty(exports2,"__esModule",{value:!0}),exports2.timingSafeEqual=timingSafeEqual;function assert(expr,msg=""){if(!expr)throw new Error(msg)}
function timingSafeEqual(a,b){if(a.byteLength!==b.byteLength)return!1;a instanceof DataView||(a=new DataView(ArrayBuffer.isView(a)?a.buffer:a)),b instanceof DataView||
(b=new DataView(ArrayBuffer.isView(b)?b.buffer:b)),assert(a instanceof DataView),assert(b instanceof DataView);const length=a.byteLength;let out=0,i=-1;for(;++i<
length;)out|=a.getUint8(i)^b.getUint8(i);return out===0}}),49959:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{"use strict";__webpack_require__.
d(__webpack_exports__,{N:()=>Anthropic});var tslib=__webpack_require__(33364),utils_values=__webpack_require__(69296);const sleep=(ms,signal)=>new Promise(resolve=>{
if(signal?.aborted)return resolve();const onAbort=()=>{clearTimeout(timer),resolve()},timer=setTimeout(()=>{signal?.removeEventListener("abort",onAbort),resolve()},
ms);signal?.addEventListener("abort",onAbort,{once:!0})});var utils_timeout=__webpack_require__(27459),errors=__webpack_require__(62533);const VERSION="1.25.0",
isRunningInBrowser=()=>typeof window<"u"&&typeof window.document<"u"&&typeof navigator<"u";function getDetectedPlatform(){return typeof Deno<"u"&&Deno.build!=null?
"deno":typeof EdgeRuntime<"u"?"edge":Object.prototype.toString.call(typeof globalThis.process<"u"?globalThis.process:0)==="[object process]"?"node":"unknown"}const getPlatformProperties=()=>{
const detectedPlatform=getDetectedPlatform();if(detectedPlatform==="deno")return{"X-Stainless-Lang":"js","X-Stainless-Package-Version":VERSION,"X-Stainless-OS":normalizePlatform(
Deno.build.os),"X-Stainless-Arch":normalizeArch(Deno.build.arch),"X-Stainless-Runtime":"deno","X-Stainless-Runtime-Version":typeof Deno.version=="string"?Deno.version:
Deno.version?.deno??"unknown"};if(typeof EdgeRuntime<"u")return{"X-Stainless-Lang":"js","X-Stainless-Package-Version":VERSION,"X-Stainless-OS":"Unknown","X-Stai\
nless-Arch":`other:${EdgeRuntime}`,"X-Stainless-Runtime":"edge","X-Stainless-Runtime-Version":globalThis.process?.version??"unknown"};if(detectedPlatform==="nod\
e")return{"X-Stainless-Lang":"js","X-Stainless-Package-Version":VERSION,"X-Stainless-OS":normalizePlatform(globalThis.process.platform??"unknown"),"X-Stainless-\
Arch":normalizeArch(globalThis.process.arch??"unknown"),"X-Stainless-Runtime":"node","X-Stainless-Runtime-Version":globalThis.process.version??"unknown"};const browserInfo=getBrowserInfo();
return browserInfo?{"X-Stainless-Lang":"js","X-Stainless-Package-Version":VERSION,"X-Stainless-OS":"Unknown","X-Stainless-Arch":"unknown","X-Stainless-Runtime":`\
browser:${browserInfo.browser}`,"X-Stainless-Runtime-Version":browserInfo.version}:{"X-Stainless-Lang":"js","X-Stainless-Package-Version":VERSION,"X-Stainless-O\
S":"Unknown","X-Stainless-Arch":"unknown","X-Stainless-Runtime":"unknown","X-Stainless-Runtime-Version":"unknown"}};function getBrowserInfo(){if(typeof navigator>
"u"||!navigator)return null;const browserPatterns=[{key:"edge",pattern:/Edge(?:\W+(\d+)\.(\d+)(?:\.(\d+))?)?/},{key:"ie",pattern:/MSIE(?:\W+(\d+)\.(\d+)(?:\.(\d+))?)?/},
{key:"ie",pattern:/Trident(?:.*rv\:(\d+)\.(\d+)(?:\.(\d+))?)?/},{key:"chrome",pattern:/Chrome(?:\W+(\d+)\.(\d+)(?:\.(\d+))?)?/},{key:"firefox",pattern:/Firefox(?:\W+(\d+)\.(\d+)(?:\.(\d+))?)?/},
{key:"safari",pattern:/(?:Version\W+(\d+)\.(\d+)(?:\.(\d+))?)?(?:\W+Mobile\S*)?\W+Safari/}];for(const{key,pattern}of browserPatterns){const match=pattern.exec(navigator.
userAgent);if(match){const major2=match[1]||0,minor=match[2]||0,patch=match[3]||0;return{browser:key,version:`${major2}.${minor}.${patch}`}}}return null}const normalizeArch=arch=>arch===
"x32"?"x32":arch==="x86_64"||arch==="x64"?"x64":arch==="arm"?"arm":arch==="aarch64"||arch==="arm64"?"arm64":arch?`other:${arch}`:"unknown",normalizePlatform=platform=>(platform=
platform.toLowerCase(),platform.includes("ios")?"iOS":platform==="android"?"Android":platform==="darwin"?"MacOS":platform==="win32"?"Windows":platform==="freebs\
d"?"FreeBSD":platform==="openbsd"?"OpenBSD":platform==="linux"?"Linux":platform?`Other:${platform}`:"Unknown");let _platformHeaders;const getPlatformHeaders=()=>_platformHeaders??
(_platformHeaders=getPlatformProperties()),cleanups=new WeakMap,registry=typeof globalThis.FinalizationRegistry=="function"?new globalThis.FinalizationRegistry(
controller=>request_signal_releaseRequestSignal(controller)):null;function makeCleanup(signal,listener){return()=>signal.removeEventListener("abort",listener)}function registerRequestSignalCleanup(controller,signal,listener){
cleanups.set(controller,makeCleanup(signal,listener))}function armAbandonmentBackstop(body,controller){cleanups.has(controller)&&registry?.register(body,controller,
controller)}function request_signal_releaseRequestSignal(controller){const cleanup=cleanups.get(controller);cleanup&&(cleanups.delete(controller),registry?.unregister(
controller),cleanup())}var shims=__webpack_require__(93150);class BetaFallbackState{}const FallbackEncoder=({headers,body})=>({bodyHeaders:{"content-type":"appl\
ication/json"},body:JSON.stringify(body)}),version_VERSION="1.10.0",re=/^(\d+)\.(\d+)\.(\d+)(-(.+))?$/;function _makeCompatibilityCheck(ownVersion){const acceptedVersions=new Set(
[ownVersion]),rejectedVersions=new Set,myVersionMatch=ownVersion.match(re);if(!myVersionMatch)return()=>!1;const ownVersionParsed={major:+myVersionMatch[1],minor:+myVersionMatch[2],
patch:+myVersionMatch[3],prerelease:myVersionMatch[4]};if(ownVersionParsed.prerelease!=null)return function(globalVersion){return globalVersion===ownVersion};function _reject(v){
return rejectedVersions.add(v),!1}function _accept(v){return acceptedVersions.add(v),!0}return function(globalVersion){if(acceptedVersions.has(globalVersion))return!0;
if(rejectedVersions.has(globalVersion))return!1;const globalVersionMatch=globalVersion.match(re);if(!globalVersionMatch)return _reject(globalVersion);const globalVersionParsed={
major:+globalVersionMatch[1],minor:+globalVersionMatch[2],patch:+globalVersionMatch[3],prerelease:globalVersionMatch[4]};return globalVersionParsed.prerelease!=
null||ownVersionParsed.major!==globalVersionParsed.major?_reject(globalVersion):ownVersionParsed.major===0?ownVersionParsed.minor===globalVersionParsed.minor&&ownVersionParsed.
patch<=globalVersionParsed.patch?_accept(globalVersion):_reject(globalVersion):ownVersionParsed.minor<=globalVersionParsed.minor?_accept(globalVersion):_reject(
globalVersion)}}const isCompatible=_makeCompatibilityCheck(version_VERSION),major=version_VERSION.split(".")[0],GLOBAL_OPENTELEMETRY_API_KEY=Symbol.for(`opentel\
emetry.js.api.${major}`),_global=typeof globalThis=="object"?globalThis:typeof self=="object"?self:typeof window=="object"?window:typeof global=="object"?global:
{};function _makeGlobalApi(){return Object.defineProperty({},"version",{value:version_VERSION,enumerable:!0,writable:!1,configurable:!1})}function registerGlobal(type,instance,diag2,allowOverride=!1){
var _global$GLOBAL_OPENTE;const api=_global[GLOBAL_OPENTELEMETRY_API_KEY]=(_global$GLOBAL_OPENTE=_global[GLOBAL_OPENTELEMETRY_API_KEY])!==null&&_global$GLOBAL_OPENTE!==
void 0?_global$GLOBAL_OPENTE:_makeGlobalApi();if(!allowOverride&&api[type]){const err=new Error(`@opentelemetry/api: Attempted duplicate registration of API: ${type}`);
return diag2.error(err.stack||err.message),!1}if(api.version!=="1.10.0"){const err=new Error(`@opentelemetry/api: Registration of version v${api.version} for ${type}\
 does not match previously registered API v${version_VERSION}`);return diag2.error(err.stack||err.message),!1}return api[type]=instance,diag2.debug(`@openteleme\
try/api: Registered a global for ${type} v${version_VERSION}.`),!0}let _compatibleGlobalApi;function getGlobal(type){const api=_global[GLOBAL_OPENTELEMETRY_API_KEY];
if(api!=null){if(api!==_compatibleGlobalApi){if(!api.version||!isCompatible(api.version))return;_compatibleGlobalApi=api}return api[type]}}function unregisterGlobal(type,diag2){
diag2.debug(`@opentelemetry/api: Unregistering a global for ${type} v${version_VERSION}.`);const api=_global[GLOBAL_OPENTELEMETRY_API_KEY];api&&delete api[type]}
var DiagComponentLogger=class{constructor(props){this._namespace=props.namespace||"DiagComponentLogger"}debug(...args){return logProxy("debug",this._namespace,args)}error(...args){
return logProxy("error",this._namespace,args)}info(...args){return logProxy("info",this._namespace,args)}warn(...args){return logProxy("warn",this._namespace,args)}verbose(...args){
return logProxy("verbose",this._namespace,args)}};function logProxy(funcName,namespace,args){const logger=getGlobal("diag");if(logger)return logger[funcName](namespace,
...args)}function createLogLevelDiagLogger(maxLevel,logger){maxLevel<0?maxLevel=0:maxLevel>9999&&(maxLevel=9999),logger=logger||{};function _filterFunc(funcName,theLevel){
const theFunc=logger[funcName];return typeof theFunc=="function"&&maxLevel>=theLevel?theFunc.bind(logger):function(){}}return{error:_filterFunc("error",30),warn:_filterFunc(
"warn",50),info:_filterFunc("info",60),debug:_filterFunc("debug",70),verbose:_filterFunc("verbose",80)}}const API_NAME="diag";var DiagAPI=class DiagAPI2{static instance(){
return this._instance||(this._instance=new DiagAPI2),this._instance}constructor(){function _logProxy(funcName){return function(...args){const logger=getGlobal("\
diag");if(logger)return logger[funcName](...args)}}const self2=this,setLogger=(logger,optionsOrLogLevel={logLevel:60})=>{var _optionsOrLogLevel$lo;if(logger===self2){
var _err$stack;const err=new Error("Cannot use diag as the logger for itself. Please use a DiagLogger implementation like ConsoleDiagLogger or a custom implemen\
tation");return self2.error((_err$stack=err.stack)!==null&&_err$stack!==void 0?_err$stack:err.message),!1}typeof optionsOrLogLevel=="number"&&(optionsOrLogLevel=
{logLevel:optionsOrLogLevel});const oldLogger=getGlobal("diag"),newLogger=createLogLevelDiagLogger((_optionsOrLogLevel$lo=optionsOrLogLevel.logLevel)!==null&&_optionsOrLogLevel$lo!==
void 0?_optionsOrLogLevel$lo:60,logger);if(oldLogger&&!optionsOrLogLevel.suppressOverrideMessage){var _Error$stack;const stack=(_Error$stack=new Error().stack)!==
null&&_Error$stack!==void 0?_Error$stack:"<failed to generate stacktrace>";oldLogger.warn(`Current logger will be overwritten from ${stack}`),newLogger.warn(`Cu\
rrent logger will overwrite one already registered from ${stack}`)}return registerGlobal("diag",newLogger,self2,!0)};self2.setLogger=setLogger,self2.disable=()=>{
unregisterGlobal(API_NAME,self2)},self2.createComponentLogger=options=>new DiagComponentLogger(options),self2.verbose=_logProxy("verbose"),self2.debug=_logProxy(
"debug"),self2.info=_logProxy("info"),self2.warn=_logProxy("warn"),self2.error=_logProxy("error")}};function createContextKey(description){return Symbol.for(description)}
const ROOT_CONTEXT=new class BaseContext{constructor(parentContext){const self2=this;self2._currentContext=parentContext?new Map(parentContext):new Map,self2.getValue=
key=>self2._currentContext.get(key),self2.setValue=(key,value)=>{const context2=new BaseContext(self2._currentContext);return context2._currentContext.set(key,value),
context2},self2.deleteValue=key=>{const context2=new BaseContext(self2._currentContext);return context2._currentContext.delete(key),context2}}};var NoopContextManager=class{active(){
return ROOT_CONTEXT}with(_context,fn,thisArg,...args){return fn.call(thisArg,...args)}bind(_context,target){return target}enable(){return this}disable(){return this}attach(_context){
return{dispose(){}}}};const context_API_NAME="context",NOOP_CONTEXT_MANAGER=new NoopContextManager,NOOP_TOKEN=Object.freeze({dispose:()=>{}});var ContextAPI=class ContextAPI2{constructor(){
this._attachUnsupportedWarned=!1}static getInstance(){return this._instance||(this._instance=new ContextAPI2),this._instance}setGlobalContextManager(contextManager2){
return registerGlobal(context_API_NAME,contextManager2,DiagAPI.instance())}active(){return this._getContextManager().active()}with(context2,fn,thisArg,...args){
return this._getContextManager().with(context2,fn,thisArg,...args)}bind(context2,target){return this._getContextManager().bind(context2,target)}attach(context2){
const contextManager2=this._getContextManager();return contextManager2.attach?contextManager2.attach(context2):(this._attachUnsupportedWarned||(this._attachUnsupportedWarned=
!0,DiagAPI.instance().warn("The current ContextManager does not implement attach(). The context will not be attached. Use a ContextManager that supports attach(\
) (e.g. AsyncLocalStorageContextManager) or use with()/bind() instead.")),NOOP_TOKEN)}_getContextManager(){return getGlobal(context_API_NAME)||NOOP_CONTEXT_MANAGER}disable(){
this._getContextManager().disable(),unregisterGlobal(context_API_NAME,DiagAPI.instance())}};const INVALID_SPAN_CONTEXT={traceId:"0000000000000000000000000000000\
0",spanId:"0000000000000000",traceFlags:0};var NonRecordingSpan=class{constructor(spanContext=INVALID_SPAN_CONTEXT){this._spanContext=spanContext}spanContext(){
return this._spanContext}setAttribute(_key,_value){return this}setAttributes(_attributes){return this}addEvent(_name,_attributes){return this}addLink(_link){return this}addLinks(_links){
return this}setStatus(_status){return this}updateName(_name){return this}end(_endTime){}isRecording(){return!1}recordException(_exception,_time){}};const SPAN_KEY=createContextKey(
"OpenTelemetry Context Key SPAN");function getSpan(context2){return context2.getValue(SPAN_KEY)||void 0}function getActiveSpan(){return getSpan(ContextAPI.getInstance().
active())}function setSpan(context2,span){return context2.setValue(SPAN_KEY,span)}function deleteSpan(context2){return context2.deleteValue(SPAN_KEY)}function setSpanContext(context2,spanContext){
return setSpan(context2,new NonRecordingSpan(spanContext))}function getSpanContext(context2){var _getSpan;return(_getSpan=getSpan(context2))===null||_getSpan===
void 0?void 0:_getSpan.spanContext()}const isHex=new Uint8Array([0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,
1,1,1,1,1,1,1,1,1,1,0,0,0,0,0,0,0,1,1,1,1,1,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,1,1,1,1,1]);function isValidHex(id,length){if(typeof id!="st\
ring"||id.length!==length)return!1;let r=0;for(let i=0;i<id.length;i+=4)r+=(isHex[id.charCodeAt(i)]|0)+(isHex[id.charCodeAt(i+1)]|0)+(isHex[id.charCodeAt(i+2)]|
0)+(isHex[id.charCodeAt(i+3)]|0);return r===length}function isValidTraceId(traceId){return isValidHex(traceId,32)&&traceId!=="00000000000000000000000000000000"}
function isValidSpanId(spanId){return isValidHex(spanId,16)&&spanId!=="0000000000000000"}function isSpanContextValid(spanContext){return isValidTraceId(spanContext.
traceId)&&isValidSpanId(spanContext.spanId)}function wrapSpanContext(spanContext){return new NonRecordingSpan(spanContext)}const contextApi=ContextAPI.getInstance();
var NoopTracer=class{startSpan(name,options,context2=contextApi.active()){if(options?.root)return new NonRecordingSpan;const parentFromContext=context2&&getSpanContext(
context2);return isSpanContext(parentFromContext)&&isSpanContextValid(parentFromContext)?new NonRecordingSpan(parentFromContext):new NonRecordingSpan}startActiveSpan(name,arg2,arg3,arg4){
var _ctx;let opts,ctx,fn;if(arguments.length<2)return;arguments.length===2?fn=arg2:arguments.length===3?(opts=arg2,fn=arg3):(opts=arg2,ctx=arg3,fn=arg4);const parentContext=(_ctx=
ctx)!==null&&_ctx!==void 0?_ctx:contextApi.active(),span=this.startSpan(name,opts,parentContext),contextWithSpanSet=setSpan(parentContext,span);return contextApi.
with(contextWithSpanSet,fn,void 0,span)}};function isSpanContext(spanContext){return spanContext!==null&&typeof spanContext=="object"&&"spanId"in spanContext&&typeof spanContext.
spanId=="string"&&"traceId"in spanContext&&typeof spanContext.traceId=="string"&&"traceFlags"in spanContext&&typeof spanContext.traceFlags=="number"}const NOOP_TRACER=new NoopTracer;
var ProxyTracer=class{constructor(provider,name,version,options){this._provider=provider,this.name=name,this.version=version,this.options=options}startSpan(name,options,context2){
return this._getTracer().startSpan(name,options,context2)}startActiveSpan(_name,_options,_context,_fn){const tracer=this._getTracer();return Reflect.apply(tracer.
startActiveSpan,tracer,arguments)}_getTracer(){if(this._delegate)return this._delegate;const tracer=this._provider.getDelegateTracer(this.name,this.version,this.
options);return tracer?(this._delegate=tracer,this._delegate):NOOP_TRACER}},NoopTracerProvider=class{getTracer(_name,_version,_options){return new NoopTracer}};
const NOOP_TRACER_PROVIDER=new NoopTracerProvider;var ProxyTracerProvider=class{getTracer(name,version,options){var _this$getDelegateTrac;return(_this$getDelegateTrac=
this.getDelegateTracer(name,version,options))!==null&&_this$getDelegateTrac!==void 0?_this$getDelegateTrac:new ProxyTracer(this,name,version,options)}getDelegate(){
var _this$_delegate;return(_this$_delegate=this._delegate)!==null&&_this$_delegate!==void 0?_this$_delegate:NOOP_TRACER_PROVIDER}setDelegate(delegate){this._delegate=
delegate}getDelegateTracer(name,version,options){var _this$_delegate2;return(_this$_delegate2=this._delegate)===null||_this$_delegate2===void 0?void 0:_this$_delegate2.
getTracer(name,version,options)}};const trace_API_NAME="trace";var TraceAPI=class TraceAPI2{constructor(){this._proxyTracerProvider=new ProxyTracerProvider,this.
wrapSpanContext=wrapSpanContext,this.isSpanContextValid=isSpanContextValid,this.deleteSpan=deleteSpan,this.getSpan=getSpan,this.getActiveSpan=getActiveSpan,this.
getSpanContext=getSpanContext,this.setSpan=setSpan,this.setSpanContext=setSpanContext}static getInstance(){return this._instance||(this._instance=new TraceAPI2),
this._instance}setGlobalTracerProvider(provider){const success=registerGlobal(trace_API_NAME,this._proxyTracerProvider,DiagAPI.instance());return success&&this.
_proxyTracerProvider.setDelegate(provider),success}getTracerProvider(){return getGlobal(trace_API_NAME)||this._proxyTracerProvider}getTracer(name,version){return this.
getTracerProvider().getTracer(name,version)}disable(){unregisterGlobal(trace_API_NAME,DiagAPI.instance()),this._proxyTracerProvider=new ProxyTracerProvider}};const trace=TraceAPI.
getInstance(),context=ContextAPI.getInstance();var BaggageImpl=class BaggageImpl2{constructor(entries){this._entries=entries?new Map(entries):new Map}getEntry(key){
const entry=this._entries.get(key);if(entry)return Object.assign({},entry)}getAllEntries(){return Array.from(this._entries.entries())}setEntry(key,entry){const newBaggage=new BaggageImpl2(
this._entries);return newBaggage._entries.set(key,entry),newBaggage}removeEntry(key){const newBaggage=new BaggageImpl2(this._entries);return newBaggage._entries.
delete(key),newBaggage}removeEntries(...keys){const newBaggage=new BaggageImpl2(this._entries);for(const key of keys)newBaggage._entries.delete(key);return newBaggage}clear(){
return new BaggageImpl2}};const diag=DiagAPI.instance();function createBaggage(entries={}){return new BaggageImpl(new Map(Object.entries(entries)))}function baggageEntryMetadataFromString(str){
return typeof str!="string"&&(diag.error(`Cannot create baggage metadata from unknown type: ${typeof str}`),str=""),{__TYPE__:baggageEntryMetadataSymbol,toString(){
return str}}}const defaultTextMapGetter={get(carrier,key){if(carrier!=null)return carrier[key]},keys(carrier){return carrier==null?[]:Object.keys(carrier)}},defaultTextMapSetter={
set(carrier,key,value){carrier!=null&&(carrier[key]=value)}};var NoopTextMapPropagator=class{inject(_context,_carrier){}extract(context2,_carrier){return context2}fields(){
return[]}};const BAGGAGE_KEY=createContextKey("OpenTelemetry Baggage Key");function getBaggage(context2){return context2.getValue(BAGGAGE_KEY)||void 0}function getActiveBaggage(){
return getBaggage(ContextAPI.getInstance().active())}function setBaggage(context2,baggage){return context2.setValue(BAGGAGE_KEY,baggage)}function deleteBaggage(context2){
return context2.deleteValue(BAGGAGE_KEY)}const propagation_API_NAME="propagation",NOOP_TEXT_MAP_PROPAGATOR=new NoopTextMapPropagator;var PropagationAPI=class PropagationAPI2{constructor(){
this.createBaggage=createBaggage,this.getBaggage=getBaggage,this.getActiveBaggage=getActiveBaggage,this.setBaggage=setBaggage,this.deleteBaggage=deleteBaggage}static getInstance(){
return this._instance||(this._instance=new PropagationAPI2),this._instance}setGlobalPropagator(propagator2){return registerGlobal(propagation_API_NAME,propagator2,
DiagAPI.instance())}inject(context2,carrier,setter=defaultTextMapSetter){return this._getGlobalPropagator().inject(context2,carrier,setter)}extract(context2,carrier,getter=defaultTextMapGetter){
return this._getGlobalPropagator().extract(context2,carrier,getter)}fields(){return this._getGlobalPropagator().fields()}disable(){unregisterGlobal(propagation_API_NAME,
DiagAPI.instance())}_getGlobalPropagator(){return getGlobal(propagation_API_NAME)||NOOP_TEXT_MAP_PROPAGATOR}};const propagation=PropagationAPI.getInstance();let SpanKind=(function(SpanKind2){
return SpanKind2[SpanKind2.INTERNAL=0]="INTERNAL",SpanKind2[SpanKind2.SERVER=1]="SERVER",SpanKind2[SpanKind2.CLIENT=2]="CLIENT",SpanKind2[SpanKind2.PRODUCER=3]=
"PRODUCER",SpanKind2[SpanKind2.CONSUMER=4]="CONSUMER",SpanKind2})({}),SpanStatusCode=(function(SpanStatusCode2){return SpanStatusCode2[SpanStatusCode2.UNSET=0]=
"UNSET",SpanStatusCode2[SpanStatusCode2.OK=1]="OK",SpanStatusCode2[SpanStatusCode2.ERROR=2]="ERROR",SpanStatusCode2})({});var core_error=__webpack_require__(25064);
function concatBytes(buffers){let length=0;for(const buffer of buffers)length+=buffer.length;const output=new Uint8Array(length);let index=0;for(const buffer of buffers)
output.set(buffer,index),index+=buffer.length;return output}let encodeUTF8_;function bytes_encodeUTF8(str){let encoder2;return(encodeUTF8_??(encoder2=new globalThis.
TextEncoder,encodeUTF8_=encoder2.encode.bind(encoder2)))(str)}let decodeUTF8_;function bytes_decodeUTF8(bytes){let decoder;return(decodeUTF8_??(decoder=new globalThis.
TextDecoder,decodeUTF8_=decoder.decode.bind(decoder)))(bytes)}var _LineDecoder_buffer,_LineDecoder_carriageReturnIndex,_LineDecoder_hasCarriage,LineDecoder=(()=>{
class LineDecoder2{constructor(){_LineDecoder_buffer.set(this,void 0),_LineDecoder_carriageReturnIndex.set(this,void 0),_LineDecoder_hasCarriage.set(this,void 0),
(0,tslib.G)(this,_LineDecoder_buffer,new Uint8Array,"f"),(0,tslib.G)(this,_LineDecoder_carriageReturnIndex,null,"f"),(0,tslib.G)(this,_LineDecoder_hasCarriage,!1,
"f")}decode(chunk){if(chunk==null)return[];const binaryChunk=chunk instanceof ArrayBuffer?new Uint8Array(chunk):typeof chunk=="string"?bytes_encodeUTF8(chunk):chunk,
pendingLength=(0,tslib.g)(this,_LineDecoder_buffer,"f").length;(0,tslib.G)(this,_LineDecoder_buffer,concatBytes([(0,tslib.g)(this,_LineDecoder_buffer,"f"),binaryChunk]),
"f");const hasCarriage=(0,tslib.G)(this,_LineDecoder_hasCarriage,(0,tslib.g)(this,_LineDecoder_hasCarriage,"f")||(0,tslib.g)(this,_LineDecoder_buffer,"f").includes(
13,pendingLength),"f"),lines=[];let searchStart=pendingLength,patternIndex;for(;(patternIndex=findNewlineIndex((0,tslib.g)(this,_LineDecoder_buffer,"f"),searchStart??
(0,tslib.g)(this,_LineDecoder_carriageReturnIndex,"f"),hasCarriage))!=null;){if(searchStart=null,patternIndex.carriage&&(0,tslib.g)(this,_LineDecoder_carriageReturnIndex,
"f")==null){(0,tslib.G)(this,_LineDecoder_carriageReturnIndex,patternIndex.index,"f");continue}if((0,tslib.g)(this,_LineDecoder_carriageReturnIndex,"f")!=null&&
(patternIndex.index!==(0,tslib.g)(this,_LineDecoder_carriageReturnIndex,"f")+1||patternIndex.carriage)){lines.push(bytes_decodeUTF8((0,tslib.g)(this,_LineDecoder_buffer,
"f").subarray(0,(0,tslib.g)(this,_LineDecoder_carriageReturnIndex,"f")-1))),(0,tslib.G)(this,_LineDecoder_buffer,(0,tslib.g)(this,_LineDecoder_buffer,"f").subarray(
(0,tslib.g)(this,_LineDecoder_carriageReturnIndex,"f")),"f"),(0,tslib.G)(this,_LineDecoder_carriageReturnIndex,null,"f");continue}const endIndex=(0,tslib.g)(this,
_LineDecoder_carriageReturnIndex,"f")!==null?patternIndex.preceding-1:patternIndex.preceding,line=bytes_decodeUTF8((0,tslib.g)(this,_LineDecoder_buffer,"f").subarray(
0,endIndex));lines.push(line),(0,tslib.G)(this,_LineDecoder_buffer,(0,tslib.g)(this,_LineDecoder_buffer,"f").subarray(patternIndex.index),"f"),(0,tslib.G)(this,
_LineDecoder_carriageReturnIndex,null,"f")}return lines}flush(){return(0,tslib.g)(this,_LineDecoder_buffer,"f").length?this.decode(`
`):[]}}return _LineDecoder_buffer=new WeakMap,_LineDecoder_carriageReturnIndex=new WeakMap,_LineDecoder_hasCarriage=new WeakMap,LineDecoder2.NEWLINE_CHARS=new Set(
[`
`,"\r"]),LineDecoder2.NEWLINE_REGEXP=/\r\n|[\n\r]/g,LineDecoder2})();function findNewlineIndex(buffer,startIndex,hasCarriage){if(!hasCarriage){const i=buffer.indexOf(
10,startIndex??0);return i===-1?null:{preceding:i,index:i+1,carriage:!1}}for(let i=startIndex??0;i<buffer.length;i++){if(buffer[i]===10)return{preceding:i,index:i+
1,carriage:!1};if(buffer[i]===13)return{preceding:i,index:i+1,carriage:!0}}return null}function findDoubleNewlineIndex(buffer){for(let i=0;i<buffer.length-1;i++){
if(buffer[i]===10&&buffer[i+1]===10||buffer[i]===13&&buffer[i+1]===13)return i+2;if(buffer[i]===13&&buffer[i+1]===10&&i+3<buffer.length&&buffer[i+2]===13&&buffer[i+
3]===10)return i+4}return-1}var utils_log=__webpack_require__(37412);const attemptAborts=new WeakMap,continuedCalls=new WeakSet,request_state_selfTimedResponses=new WeakSet,
request_state_lastFetches=new WeakMap;var _Stream_client,Stream=(()=>{class Stream2{constructor(iterator,controller,client){this.iterator=iterator,_Stream_client.
set(this,void 0),this.controller=controller,(0,tslib.G)(this,_Stream_client,client,"f")}static rawEvents(response,controller=new AbortController){return streaming_iterSSEMessages(
response,controller)}static fromSSEResponse(response,controller,client,errorOptions,streamIdleTimeout){let consumed=!1;const logger=client?(0,utils_log.WG)(client):
console;request_state_selfTimedResponses.has(response)&&(streamIdleTimeout=null);async function*iterator(){if(consumed)throw new core_error.pJ("Cannot iterate o\
ver a consumed stream, use `.tee()` to split the stream.");consumed=!0;let done=!1;try{for await(const sse of streaming_iterSSEMessages(response,controller,streamIdleTimeout))
if(sse.event!=="ping"&&sse.event!==null)if(sse.event==="error"){const body=(0,utils_values.ml)(sse.data)??sse.data,type=body?.error?.type;throw new core_error.LG(
void 0,body,void 0,response.headers,type,errorOptions)}else{if(!sse.data)continue;try{yield JSON.parse(sse.data)}catch(e){throw logger.error("Could not parse me\
ssage into JSON:",sse.data),logger.error("From chunk:",sse.raw),e}}done=!0}catch(e){if((0,errors.zf)(e))return;throw e}finally{done||controller.abort(),request_signal_releaseRequestSignal(
controller)}}return new Stream2(iterator,controller,client)}static fromReadableStream(readableStream,controller,client){let consumed=!1;async function*iterLines(){
const lineDecoder=new LineDecoder,iter=(0,shims.LK)(readableStream);for await(const chunk of iter)for(const line of lineDecoder.decode(chunk))yield line;for(const line of lineDecoder.
flush())yield line}async function*iterator(){if(consumed)throw new core_error.pJ("Cannot iterate over a consumed stream, use `.tee()` to split the stream.");consumed=
!0;let done=!1;try{for await(const line of iterLines())done||line&&(yield JSON.parse(line));done=!0}catch(e){if((0,errors.zf)(e))return;throw e}finally{done||controller.
abort(),request_signal_releaseRequestSignal(controller)}}return new Stream2(iterator,controller,client)}[(_Stream_client=new WeakMap,Symbol.asyncIterator)](){return this.
iterator()}tee(){const left=[],right=[],iterator=this[Symbol.asyncIterator](),teeIterator=queue=>({next:()=>{if(queue.length===0){const result=iterator.next();left.
push(result),right.push(result)}return queue.shift()}});return[new Stream2(()=>teeIterator(left),this.controller,(0,tslib.g)(this,_Stream_client,"f")),new Stream2(
()=>teeIterator(right),this.controller,(0,tslib.g)(this,_Stream_client,"f"))]}toReadableStream(){const self2=this;let iter;return(0,shims.VT)({async start(){iter=
self2[Symbol.asyncIterator]()},async pull(ctrl){try{const{value,done}=await iter.next();if(done)return ctrl.close();const bytes=bytes_encodeUTF8(JSON.stringify(
value)+`
`);ctrl.enqueue(bytes)}catch(err){ctrl.error(err)}},async cancel(){iter.return&&self2.controller.abort(),await iter.return?.()}})}}return Stream2})();async function*streaming_iterSSEMessages(response,controller,idleTimeout){
if(!response.body)throw controller.abort(),typeof globalThis.navigator<"u"&&globalThis.navigator.product==="ReactNative"?new core_error.pJ("The default react-na\
tive fetch implementation does not support streaming. Please use expo/fetch: https://docs.expo.dev/versions/latest/sdk/expo/#expofetch-api"):new core_error.pJ("\
Attempted to iterate over a response with no body");const decoder=new TextDecoder("utf-8",{ignoreBOM:!0});let text="",endsWithCR=!1,event=null,data=[],raw=[];const takeLine=line=>{
if(line.charCodeAt(0)===65279&&(line=line.slice(1)),!line){if(!event&&!data.length)return null;const sse={event,data:data.join(`
`),raw};return event=null,data=[],raw=[],sse}raw.push(line);const colon=line.indexOf(":");if(colon===0)return null;const fieldname=colon===-1?line:line.slice(0,
colon);if(fieldname!=="event"&&fieldname!=="data")return null;const value=colon===-1?"":line.slice(line.charCodeAt(colon+1)===32?colon+2:colon+1);return fieldname===
"event"?event=value:data.push(value),null};for await(const chunk of(0,shims.LK)(response.body,controller,idleTimeout)){if(chunk==null)continue;const decoded=decoder.
decode(typeof chunk=="string"?bytes_encodeUTF8(chunk):chunk,{stream:!0});if(text+=decoded,!endsWithCR&&!decoded.includes(`
`)&&!decoded.includes("\r"))continue;let start=0;if(text.includes("\r"))for(let i=0;i<text.length;i++){const char=text[i];if(char!==`
`&&char!=="\r")continue;if(char==="\r"&&i+1===text.length)break;const sse=takeLine(text.slice(start,i));char==="\r"&&text[i+1]===`
`&&i++,start=i+1,sse&&(yield sse)}else{let end;for(;(end=text.indexOf(`
`,start))!==-1;){const sse=takeLine(text.slice(start,end));start=end+1,sse&&(yield sse)}}text=text.slice(start),endsWithCR=text.endsWith("\r")}if(text+=decoder.
decode(),text)for(const line of text.replace(/\r$/,"").split(/\r\n|[\n\r]/)){const sse=takeLine(line);sse&&(yield sse)}}const brand_privateNullableHeaders=Symbol.
for("brand.privateNullableHeaders");function*iterateHeaders(headers){if(!headers)return;if(brand_privateNullableHeaders in headers){const{values,nulls}=headers;
yield*values.entries();for(const name of nulls)yield[name,null];return}let shouldClear=!1,iter;headers instanceof Headers?iter=headers.entries():(0,utils_values.
MH)(headers)?iter=headers:(shouldClear=!0,iter=Object.entries(headers??{}));for(let row of iter){const name=row[0];if(typeof name!="string")throw new TypeError(
"expected header name to be a string");const values=(0,utils_values.MH)(row[1])?row[1]:[row[1]];let didClear=!1;for(const value of values)value!==void 0&&(shouldClear&&
!didClear&&(didClear=!0,yield[name,clearSentinel]),yield[name,value])}}const clearSentinel=Symbol("clear"),APPEND_HEADERS=new Set(["x-stainless-helper"]),headers_appendHeaderValue=(existing,addition)=>{
const tokens=existing?existing.split(",").map(t=>t.trim()).filter(Boolean):[];for(const tok of addition.split(",").map(t=>t.trim()))tok&&!tokens.includes(tok)&&
tokens.push(tok);return tokens.join(", ")},buildHeaders=newHeaders=>{const targetHeaders=new Headers,nullHeaders=new Set;for(const headers of newHeaders){const seenHeaders=new Set;
for(const[name,value]of iterateHeaders(headers)){const lowerName=name.toLowerCase();if(APPEND_HEADERS.has(lowerName)){if(value===clearSentinel)continue;value===
null?(targetHeaders.delete(name),nullHeaders.add(lowerName)):(targetHeaders.set(name,headers_appendHeaderValue(targetHeaders.get(name),value)),nullHeaders.delete(
lowerName));continue}if(!((value===clearSentinel||!seenHeaders.has(lowerName))&&(targetHeaders.delete(name),seenHeaders.add(lowerName),value===clearSentinel)))if(value===
null)targetHeaders.delete(name),nullHeaders.add(lowerName);else{try{targetHeaders.append(name,value)}catch{throw new TypeError(`The value of the \`${name}\` head\
er contains a line break or another invalid character`)}nullHeaders.delete(lowerName)}}}return{[brand_privateNullableHeaders]:!0,values:targetHeaders,nulls:nullHeaders}},
isEmptyHeaders=headers=>{for(const _ of iterateHeaders(headers))return!1;return!0};var utils_env=__webpack_require__(40111);const INSTRUMENTATION_SCOPE="com.ant\
hropic.sdk.typescript",ATTR_ERROR_TYPE="error.type",ATTR_GEN_AI_CONVERSATION_ID="gen_ai.conversation.id",ATTR_GEN_AI_PROVIDER_NAME="gen_ai.provider.name",ATTR_HTTP_REQUEST_METHOD="\
http.request.method",ATTR_HTTP_REQUEST_RESEND_COUNT="http.request.resend_count",ATTR_HTTP_RESPONSE_STATUS_CODE="http.response.status_code",ATTR_HTTP_ROUTE="http\
.route",ATTR_SERVER_ADDRESS="server.address",ATTR_SERVER_PORT="server.port",ATTR_URL_FULL="url.full",ATTR_URL_PATH="url.path",ATTR_URL_QUERY="url.query",ATTR_URL_SCHEME="\
url.scheme",ATTR_ANTHROPIC_SESSION_THREAD_ID="anthropic.session.thread.id",DEFAULT_MAX_CONTENT_BYTES=75e4;function resolveOpenTelemetryOptions(option){const{tracerProvider,
propagation:propagation2,traces}=option===!1?{traces:!1}:option??optionFromEnv(),{enabled,contentMode,maxContentBytes}=typeof traces=="boolean"?{enabled:traces}:
traces??{};return Object.freeze({tracerProvider,propagation:propagation2??!0,traces:Object.freeze({enabled:enabled??!0,contentMode:contentMode==="content"?"cont\
ent":"metadata_only",maxContentBytes:maxContentBytes!==void 0&&Number.isInteger(maxContentBytes)&&maxContentBytes>=1?maxContentBytes:DEFAULT_MAX_CONTENT_BYTES})})}
function optionFromEnv(){const contentMode=(0,utils_env.s)("ANTHROPIC_OPEN_TELEMETRY_TRACES_CONTENT_MODE")?.toLowerCase(),maxContentBytes=(0,utils_env.s)("ANTHR\
OPIC_OPEN_TELEMETRY_TRACES_MAX_CONTENT_BYTES")??"";return{propagation:(0,utils_env.s)("ANTHROPIC_OPEN_TELEMETRY_PROPAGATION")?.toLowerCase()!=="false",traces:{enabled:(0,utils_env.
s)("ANTHROPIC_OPEN_TELEMETRY")?.toLowerCase()!=="false",contentMode:contentMode==="content"?"content":"metadata_only",maxContentBytes:Number(/^\d+$/.exec(maxContentBytes)?.[0]??
NaN)}}}function getTracer(option,version,platform){if(!option.traces.enabled)return;const scope=platform!==void 0?`${INSTRUMENTATION_SCOPE}.${platform}`:INSTRUMENTATION_SCOPE;
return option.tracerProvider?option.tracerProvider.getTracer(scope,version):{startSpan:(name,options,parent=contextManager().active())=>(registered()?.trace??trace).
getTracer(scope,version).startSpan(name,options,parent)}}function contextManager(){return registered()?.context??context}function propagator(){return registered()?.
propagation??propagation}function registered(){return Reflect.get(globalThis,Symbol.for("opentelemetry.js.api.1"))}function guardTracing(client,step){try{return step()}catch(problem){
client&&(0,utils_log.WG)(client).debug("could not record telemetry",problem);return}}function startAPICallSpan(client,name,options,settings){if(options?.__span)
return options.__span;const tracer=client._tracer;if(tracer)return guardTracing(client,()=>{const startTime=Date.now(),threadID=settings?.attributes?.[ATTR_ANTHROPIC_SESSION_THREAD_ID],
conversationId=options?.openTelemetry?.conversationId??(typeof threadID=="string"?threadID:void 0),span=tracer.startSpan(name,{kind:SpanKind.CLIENT,attributes:{
[ATTR_GEN_AI_PROVIDER_NAME]:client._genAIProviderName,...serverAttributes(client.baseURL),...conversationId!=null?{[ATTR_GEN_AI_CONVERSATION_ID]:conversationId}:
void 0,...settings?.route!=null?{[ATTR_HTTP_ROUTE]:settings.route}:void 0,...requestAttributes(client,name,settings?.request),...settings?.attributes}});if(!span.
isRecording()&&!(client.openTelemetry.propagation?Object.keys(injectContext(span)).length>0:trace.isSpanContextValid(span.spanContext())))return;const{request:_,
...kept}=settings??{};return{...kept,span,name,startTime}})}function setCreatedIDAttribute(call,data){if(call.createdIDAttribute===void 0||typeof data!="object"||
data===null)return;const id=data[call.createdIDField??"id"];typeof id=="string"&&call.span.setAttribute(call.createdIDAttribute,id)}const SPAN_ATTRIBUTES={"anth\
ropic.messages.create":{constants:{"gen_ai.operation.name":"chat"},request:[["gen_ai.request.model",["model"],"string"],["gen_ai.request.max_tokens",["max_token\
s"],"integer"],["gen_ai.request.reasoning.level",["output_config","effort"],"string"],["anthropic.request.service_tier",["service_tier"],"string"],["anthropic.t\
hinking.type",["thinking","type"],"string"],["anthropic.thinking.budget_tokens",["thinking","budget_tokens"],"integer"]],requestHeaders:[["anthropic.beta","anth\
ropic-beta",{array:"string"}]],stream:"gen_ai.request.stream",response:[["gen_ai.response.id",["id"],"string"],["gen_ai.response.model",["model"],"string"],["an\
thropic.response.service_tier",["usage","service_tier"],"string"],["gen_ai.usage.reasoning.output_tokens",["usage","output_tokens_details","thinking_tokens"],"i\
nteger"],["anthropic.message.stop_reason",["stop_reason"],"string"],["anthropic.message.stop_details.category",["stop_details","category"],"string"]],responseSums:{
over:["usage","iterations"],types:["message","fallback_message"],otherwise:["usage"],attributes:[["gen_ai.usage.input_tokens",[["input_tokens"],["cache_read_inp\
ut_tokens"],["cache_creation_input_tokens"]]],["gen_ai.usage.output_tokens",[["output_tokens"]]],["gen_ai.usage.cache_read.input_tokens",[["cache_read_input_tok\
ens"]]],["gen_ai.usage.cache_write.input_tokens",[["cache_creation_input_tokens"]]],["anthropic.usage.cache_creation.ephemeral_5m_input_tokens",[["cache_creatio\
n","ephemeral_5m_input_tokens"]]],["anthropic.usage.cache_creation.ephemeral_1h_input_tokens",[["cache_creation","ephemeral_1h_input_tokens"]]]]}},"anthropic.me\
ssages.count_tokens":{request:[["gen_ai.request.model",["model"],"string"]],response:[["anthropic.message.count_tokens.input_tokens",["input_tokens"],"integer"]]},
"anthropic.sessions.create":{request:[["anthropic.session.environment.id",["environment_id"],"string"]],response:[["gen_ai.agent.name",["agent","name"],"string"],
["gen_ai.request.model",["agent","model","id"],"string"]]}};function requestAttributes(client,name,request){const table=SPAN_ATTRIBUTES[name];if(!table)return{};
const attributes={...table.constants};for(const[attribute,path2,type]of table.request??[]){const value=guardTracing(client,()=>attributeValue(dig(request?.body,
path2),type));value!==void 0&&(attributes[attribute]=value)}const{requestHeaders}=table;return requestHeaders&&guardTracing(client,()=>{const headers=buildHeaders(
[client._options.defaultHeaders,request?.headers]).values;for(const[attribute,header,type]of requestHeaders){const value=headerValue(headers.get(header),type);value!==
void 0&&(attributes[attribute]=value)}}),table.stream!==void 0&&request?.stream&&(attributes[table.stream]=!0),attributes}function setResponseAttributes(span,name,data){
for(const[attribute,path2,type]of SPAN_ATTRIBUTES[name]?.response??[])try{const value=attributeValue(dig(data,path2),type);value!==void 0&&span.setAttribute(attribute,
value)}catch{}const sums=SPAN_ATTRIBUTES[name]?.responseSums;if(sums)for(const[attribute,paths]of sums.attributes)try{const counts=summedEntries(data,sums).flatMap(
entry=>paths.map(path2=>dig(entry,path2))).filter(count2=>typeof count2=="number");if(counts.length>0){const total=counts.reduce((sum,count2)=>sum+count2);span.
setAttribute(attribute,total)}}catch{}}function dig(data,path2){let value=data;for(const name of path2){if(typeof value!="object"||value===null)return;value=value[name]}
return value}function attributeValue(value,type){if(typeof type=="object")return Array.isArray(value)&&value.every(item=>attributeValue(item,type.array)!==void 0)?
[...value]:void 0;switch(typeof value){case"string":return type==="string"||type==="unknown"?value:void 0;case"boolean":return type==="boolean"||type==="unknown"?
value:void 0;case"number":return type==="integer"||type==="number"||type==="unknown"?value:void 0;default:return}}function headerValue(value,type){const items=(value??
"").split(",").map(item=>item.trim()).filter(Boolean);if(!(value==null||items.length===0))return typeof type=="object"?items:value}function summedEntries(data,{
over,types,otherwise}){const list=dig(data,over),entries=Array.isArray(list)?list.filter(entry=>types.includes(entry?.type)):[];return entries.length>0?entries:
[dig(data,otherwise)]}function serverAttributes(url){try{const{hostname,port,protocol}=new URL(url);return{[ATTR_SERVER_ADDRESS]:hostname.replace(/^\[(.*)\]$/,"\
$1"),[ATTR_SERVER_PORT]:port?Number(port):protocol==="http:"?80:443}}catch{return{}}}function recordAttempt(call,method,url,recordsContent=!1){if(call.attempts=
(call.attempts??0)+1,call.attempts>1){call.span.setAttribute(ATTR_HTTP_REQUEST_RESEND_COUNT,call.attempts-1);return}call.span.setAttribute(ATTR_HTTP_REQUEST_METHOD,
method);try{const{protocol,host,pathname,search}=new URL(url),query=definedQuery(search.slice(1),call.queryParams,call.contentQueryParams);if(call.span.setAttributes(
{[ATTR_URL_SCHEME]:protocol.slice(0,-1),[ATTR_URL_PATH]:pathname}),query?.content&&!recordsContent)return;call.span.setAttributes({...query!==void 0?{[ATTR_URL_QUERY]:query.
value}:void 0,[ATTR_URL_FULL]:`${protocol}//${host}${pathname}${query!==void 0?`?${query.value}`:""}`})}catch{}}const CONTENT_QUERY_PARAMS=["email","path_prefix",
"expected_content_sha256"];function definedQuery(query,defined,contentParams){if(!query||!defined?.length)return;let content=!1;const parts=query.split("&").filter(
part=>{try{const name=decodeURIComponent(part.split("=",1)[0]),param=defined.includes(name)||!name.endsWith("[]")?name:name.slice(0,-2);return defined.includes(
param)?(content||(content=CONTENT_QUERY_PARAMS.includes(param)||!!contentParams?.includes(param)),!0):!1}catch{return!1}});return parts.length?{value:parts.join(
"&"),content}:void 0}function injectTraceHeaders(span,headers){const values=buildHeaders([headers]).values;for(const[key,value]of Object.entries(injectContext(span)))
values.set(key,value);return values}function endAPICallSpan(span,result){if(span.isRecording())try{switch(setResponseStatusCode(span,result),setResponseHeaderAttributes(
span,result.response??(result.status==="error"&&result.error instanceof core_error.LG?result.error:void 0)),result.status){case"success":result.options.__span&&
setResponseAttributes(span,result.options.__span.name,result.data),span.setStatus({code:SpanStatusCode.OK});break;case"error":setErrorStatus(span,result.error);
break}}finally{span.end()}}function observeStream(stream,signal,observer){const iterate=stream[Symbol.asyncIterator];let ended=!1;const end=how=>{if(!ended){ended=
!0,signal.removeEventListener("abort",cancel);try{observer.onEnd(how)}catch{}}},cancel=()=>end({reason:"canceled"});if(signal.aborted)return cancel();signal.addEventListener(
"abort",cancel,{once:!0});let observed=!1;stream[Symbol.asyncIterator]=function(){const source=iterate.call(this);if(observed)return source;observed=!0,signal.removeEventListener(
"abort",cancel);const iterator={async next(){let result;try{result=await source.next()}catch(error){throw end({reason:"failed",error}),error}if(result.done)end(
{reason:signal.aborted?"canceled":"completed"});else if(!ended)try{observer.onItem?.(result.value)}catch{}return result},async return(value){return cancel(),await source.
return?.(value)??{done:!0,value}},async throw(error){if(cancel(),source.throw)return source.throw(error);throw error},[Symbol.asyncIterator]:()=>iterator};return iterator}}
function endAPICallSpanWhenStreamEnds(span,stream,props){if(!span.isRecording())return;span.setAttribute(ATTR_HTTP_RESPONSE_STATUS_CODE,props.response.status),setResponseHeaderAttributes(
span,props.response);const isSSE=stream instanceof Stream;observeStream(stream,props.controller.signal,{onEnd(end){end.reason==="failed"?setErrorStatus(span,end.
error):end.reason==="completed"&&!isSSE&&span.setStatus({code:SpanStatusCode.OK}),span.end()}})}function setResponseStatusCode(span,result){const status=result.
response?.status??(result.status==="error"&&result.error instanceof core_error.LG?result.error.status:void 0);status!==void 0&&span.setAttribute(ATTR_HTTP_RESPONSE_STATUS_CODE,
status)}const RESPONSE_HEADER_ATTRIBUTES=[["anthropic.request.id","request-id"],["anthropic.organization.id","anthropic-organization-id"],["anthropic.workspace.\
id","anthropic-workspace-id"]];function setResponseHeaderAttributes(span,response){let headers;try{headers=response?.headers}catch{return}for(const[attribute,header]of RESPONSE_HEADER_ATTRIBUTES)
try{const value=headers?.get(header);value&&span.setAttribute(attribute,value)}catch{}}function setErrorStatus(span,error,type){error instanceof core_error.cH||
(0,errors.zf)(error)||(span.setStatus({code:SpanStatusCode.ERROR}),span.setAttribute(ATTR_ERROR_TYPE,type??errorType(error)))}function injectContext(span){const carrier={};
return propagator().inject(trace.setSpan(contextManager().active(),span),carrier,defaultTextMapSetter),carrier}function errorType(error){if(error instanceof core_error.
qA)return"client_timeout_error";if(error instanceof core_error.xX)return"connection_error";if(error instanceof core_error.LG){if(error.type)return error.type;if(error.
status!==void 0)return String(error.status)}return"client_error"}function traceHeaderNames(){const names=new Set(["traceparent","tracestate","baggage"]);try{for(const name of propagator().
fields())names.add(name.toLowerCase())}catch(problem){(0,utils_log.Um)().debug("could not record telemetry",problem)}return names}function takeTraceHeaders(headers){
const names=traceHeaderNames(),taken=Array.from(headers.entries()).filter(([name])=>names.has(name));for(const[name]of taken)headers.delete(name);return taken}function withoutTraceHeaders(middleware){
return(request,next,ctx)=>{const headers=new Headers(request.headers),traceHeaders=takeTraceHeaders(headers);return middleware({...request,headers},inner=>{const restored=new Headers(
inner.headers);for(const[name,value]of traceHeaders)restored.set(name,value);return next({...inner,headers:restored})},ctx)}}async function defaultParseResponse(client,props){
const{response,requestLogID,retryOfRequestLogID,startTime}=props,body=await(async()=>{if(props.options.stream)return(0,utils_log.WG)(client).debug("response",response.
status,response.url,response.headers,response.body),Stream.fromSSEResponse(response,props.controller,client,props.errorOptions,props.streamIdleTimeout);if(response.
status===204)return null;if(props.options.__binaryResponse)return response;const mediaType=response.headers.get("content-type")?.split(";")[0]?.trim();if(mediaType?.
includes("application/json")||mediaType?.endsWith("+json")){if(response.headers.get("content-length")==="0")return;const json=await readBody(props,()=>response.
json());return addResponseIDs(json,response)}return await readBody(props,()=>response.text())})().finally(()=>{!props.options.stream&&!props.options.__binaryResponse&&
request_signal_releaseRequestSignal(props.controller)});return(0,utils_log.dF)((0,utils_log.WG)(client),`[${requestLogID}] response parsed`,{retryOfRequestLogID,
url:response.url,status:response.status,body,durationMs:Date.now()-startTime}),hideSensitiveProperties(body,props.options.__sensitiveProperties),body}function hideSensitiveProperties(value,paths,isBody=!0){
if(!(!paths||!(0,utils_values.sA)(value)||!paths.some(path2=>(0,utils_values.$3)(value,path2[0])))&&(Object.defineProperty(value,Symbol.for("nodejs.util.inspect\
.custom"),{value(){return paths.reduce(redact,{...this})},enumerable:!1,configurable:!0}),!!isBody))for(const key of new Set(paths.map(path2=>path2[0]))){if(!Array.
isArray(value[key]))continue;const inside=paths.filter(path2=>path2[0]===key).map(path2=>path2.slice(1));for(const item of value[key])hideSensitiveProperties(item,
inside,!1)}}function redact(value,path2){const[key,...rest]=path2;return key===void 0?"REDACTED":Array.isArray(value)?value.map(item=>redact(item,path2)):!(0,utils_values.
sA)(value)||!(0,utils_values.$3)(value,key)?value:{...value,[key]:redact(value[key],rest)}}async function readBody({response,controller,bodyTimeout},read){const unread=!response.
bodyUsed&&!response.body?.locked;try{return await(0,utils_timeout.w)(read(),bodyTimeout,controller,"Timed out reading the response body.")}catch(err){const error=(0,errors.
rW)(err);throw unread&&(0,errors.zt)(error)?new core_error.xX({cause:error}):err}}function addResponseIDs(value,response){return!value||typeof value!="object"||
Array.isArray(value)?value:Object.defineProperties(value,{_request_id:{value:response.headers.get("request-id"),enumerable:!1},_workspace_id:{value:response.headers.
get("anthropic-workspace-id"),enumerable:!1}})}const checkFileSupport=()=>{if(typeof File>"u"){const{process:process2}=globalThis,isOldNode=typeof process2?.versions?.
node=="string"&&parseInt(process2.versions.node.split("."))<20;throw new Error("`File` is not defined as a global, which is required for file uploads."+(isOldNode?
" Update to Node 20 LTS or newer, or set `globalThis.File` to `import('node:buffer').File`.":""))}};function makeFile(fileBits,fileName,options){return checkFileSupport(),
new File(fileBits,fileName??"",options)}function getName(value,stripPath){const val=typeof value=="object"&&value!==null&&("name"in value&&value.name&&String(value.
name)||"url"in value&&value.url&&String(value.url)||"filename"in value&&value.filename&&String(value.filename)||"path"in value&&value.path&&String(value.path))||
"";return stripPath?val.split(/[\\/]/).pop()||void 0:val}const isAsyncIterable=value=>value!=null&&typeof value=="object"&&typeof value[Symbol.asyncIterator]=="\
function",maybeMultipartFormRequestOptions=async(opts,fetch2)=>hasUploadableValue(opts.body)?{...opts,body:await createForm(opts.body,fetch2)}:opts,multipartFormRequestOptions=async(opts,fetch2,stripFilenames=!0)=>{
try{return{...opts,body:await createForm(opts.body,fetch2,stripFilenames)}}catch(error){const span=opts.__span?.span;throw span&&guardTracing(typeof fetch2=="fu\
nction"?void 0:fetch2,()=>endAPICallSpan(span,{status:"error",options:opts,error})),error}},supportsFormDataMap=new WeakMap;function supportsFormData(fetchObject){
const fetch2=typeof fetchObject=="function"?fetchObject:fetchObject.fetch,cached=supportsFormDataMap.get(fetch2);if(cached)return cached;const promise2=(async()=>{
try{const FetchResponse="Response"in fetch2?fetch2.Response:(await fetch2("data:,")).constructor,data=new FormData;return data.toString()!==await new FetchResponse(
data).text()}catch{return!0}})();return supportsFormDataMap.set(fetch2,promise2),promise2}const createForm=async(body,fetch2,stripFilenames=!0)=>{if(!await supportsFormData(
fetch2))throw new TypeError("The provided fetch function does not support file uploads with the current global FormData class.");const form=new FormData;return await Promise.
all(Object.entries(body||{}).map(([key,value])=>addFormValue(form,key,value,stripFilenames))),form},isUploadable=value=>typeof value=="object"&&value!==null&&(value instanceof
Response||isAsyncIterable(value)||value instanceof Blob),hasUploadableValue=value=>{if(isUploadable(value))return!0;if(Array.isArray(value))return value.some(hasUploadableValue);
if(value&&typeof value=="object"){for(const k in value)if(hasUploadableValue(value[k]))return!0}return!1},addFormValue=async(form,key,value,stripFilenames)=>{if(value!==
void 0){if(value==null)throw new TypeError(`Received null for "${key}"; to pass null in FormData, you must use the string 'null'`);if(typeof value=="string"||typeof value==
"number"||typeof value=="boolean")form.append(key,String(value));else if(value instanceof Response){let options={};const contentType=value.headers.get("Content-\
Type");contentType&&(options={type:contentType}),form.append(key,makeFile([await value.blob()],getName(value,stripFilenames),options))}else if(isAsyncIterable(value))
form.append(key,makeFile([await new Response((0,shims.VG)(value)).blob()],getName(value,stripFilenames)));else if(value instanceof Blob){const name=typeof File<
"u"&&value instanceof File?value.name:getName(value,stripFilenames);form.append(key,makeFile([value],name,{type:value.type}))}else if(Array.isArray(value))await Promise.
all(value.map(entry=>addFormValue(form,key+"[]",entry,stripFilenames)));else{if(typeof value.then=="function")throw new TypeError(`Received a Promise for "${key}\
"; await it first, e.g. \`await toFile(...)\``);if(value instanceof ArrayBuffer||ArrayBuffer.isView(value))throw new TypeError(`Received ${value.constructor.name}\
 for "${key}"; to upload raw bytes, wrap them with \`await toFile(bytes, 'filename')\``);if(typeof value=="object")await Promise.all(Object.entries(value).map(([
name,prop])=>addFormValue(form,`${key}[${name}]`,prop,stripFilenames)));else throw new TypeError(`Invalid value given to form, expected a string, number, boolea\
n, object, Array, File or Blob but got ${value} instead`)}}},ATTR_GEN_AI_AGENT_ID="gen_ai.agent.id",ATTR_GEN_AI_INPUT_MESSAGES="gen_ai.input.messages",ATTR_GEN_AI_OPERATION_NAME="\
gen_ai.operation.name",ATTR_GEN_AI_OUTPUT_MESSAGES="gen_ai.output.messages",ATTR_GEN_AI_OUTPUT_TYPE="gen_ai.output.type",ATTR_GEN_AI_REQUEST_MODEL="gen_ai.reque\
st.model",ATTR_GEN_AI_REQUEST_STOP_SEQUENCES="gen_ai.request.stop_sequences",ATTR_GEN_AI_RESPONSE_TIME_TO_FIRST_CHUNK="gen_ai.response.time_to_first_chunk",ATTR_GEN_AI_SYSTEM_INSTRUCTIONS="\
gen_ai.system_instructions",ATTR_GEN_AI_TOOL_CALL_ARGUMENTS="gen_ai.tool.call.arguments",ATTR_GEN_AI_TOOL_CALL_ID="gen_ai.tool.call.id",ATTR_GEN_AI_TOOL_DESCRIPTION="\
gen_ai.tool.description",ATTR_GEN_AI_TOOL_NAME="gen_ai.tool.name",ATTR_GEN_AI_TOOL_TYPE="gen_ai.tool.type",GEN_AI_OPERATION_NAME_VALUE_EXECUTE_TOOL="execute_too\
l",GEN_AI_OPERATION_NAME_VALUE_INVOKE_AGENT="invoke_agent",GEN_AI_OUTPUT_TYPE_VALUE_JSON="json",GEN_AI_TOOL_TYPE_VALUE_FUNCTION="function",ATTR_ANTHROPIC_CONTENT_TRUNCATED="\
anthropic.content.truncated",ATTR_ANTHROPIC_TOOL_RESULT_CONTENT="anthropic.tool_result.content",ATTR_ANTHROPIC_TOOLSET_NAME="anthropic.toolset.name",ATTR_ANTHROPIC_USAGE_COMPACTION_INPUT_TOKENS="\
anthropic.usage.compaction.input_tokens",ATTR_ANTHROPIC_USAGE_COMPACTION_OUTPUT_TOKENS="anthropic.usage.compaction.output_tokens";function setMessageContentAttributes(call,body,output,limit2){
const span=call.span,requestSize=call.requestContentSize;if(output!==void 0&&requestSize!==void 0){const outputMessages=JSON.stringify([{role:"assistant",parts:contentParts(
output)}]);if(requestSize+3*outputMessages.length<=limit2||requestSize+utf8Length(outputMessages)<=limit2){span.setAttribute(ATTR_GEN_AI_OUTPUT_MESSAGES,outputMessages);
return}}const size=setContentAttributes(span,{[ATTR_GEN_AI_REQUEST_STOP_SEQUENCES]:body.stop_sequences?.length?[...body.stop_sequences]:void 0,[ATTR_GEN_AI_SYSTEM_INSTRUCTIONS]:body.
system===void 0?void 0:contentParts(body.system),[ATTR_GEN_AI_INPUT_MESSAGES]:body.messages.map(message=>({role:message.role,parts:contentParts(message.content)})),
[ATTR_GEN_AI_OUTPUT_MESSAGES]:output===void 0?void 0:[{role:"assistant",parts:contentParts(output)}]},limit2);output===void 0&&(call.requestContentSize=size)}function contentParts(content){
return typeof content=="string"?[{type:"text",content}]:content?.map(blockPart)??[]}function blockPart(block){switch(block.type){case"text":return{type:"text",content:block.
text};case"thinking":return{type:"reasoning",content:block.thinking};case"tool_use":return{type:"tool_call",id:block.id,name:block.name,arguments:block.input,...typeof block.
toolset_name=="string"?{anthropic_toolset_name:block.toolset_name}:void 0};case"server_tool_use":return{type:"tool_call",id:block.id,name:block.name,arguments:block.
input};case"mcp_tool_use":return{type:"tool_call",id:block.id,name:block.name,arguments:block.input,anthropic_mcp_server_name:block.server_name};case"tool_resul\
t":return{type:"tool_call_response",id:block.tool_use_id,response:toolResultContentBlocks(block.content)};default:return typeof block.type!="string"?{type:"anth\
ropic_unknown"}:block.type.endsWith("_tool_result")&&"tool_use_id"in block?{type:"tool_call_response",id:block.tool_use_id,response:resultBlockContent(block.content)}:
{type:`anthropic_${block.type}`}}}function toolResultContentBlocks(content){return content==null?[]:typeof content=="string"?[{type:"text",text:content}]:content.
map(block=>block.type==="text"||block.type==="search_result"?withoutLeftOutFields(block):typeof block.type!="string"?{type:"unknown"}:{type:block.type})}function resultBlockContent(content){
return content==null?[]:typeof content=="string"?[{type:"text",text:content}]:Array.isArray(content)?content.map(block=>block.type==="text"||block.type==="searc\
h_result"||block.type==="web_search_result"?withoutLeftOutFields(block):typeof block.type!="string"?{type:"unknown"}:{type:block.type}):[withoutLeftOutFields(content)]}
function withoutLeftOutFields(value){if(Array.isArray(value))return value.map(withoutLeftOutFields);if(typeof value!="object"||value===null)return value;const{type,
file_type}=value;if(type==="image"||type==="document")return{type};const isImageOrDocumentView=type==="text_editor_code_execution_view_result"&&(file_type==="im\
age"||file_type==="pdf");return Object.fromEntries(Object.entries(value).filter(([name])=>!name.startsWith("encrypted_")&&!(name==="content"&&isImageOrDocumentView)).
map(([name,field])=>[name,withoutLeftOutFields(field)]))}function setContentAttributes(span,attributes,limit2){const{[ATTR_GEN_AI_REQUEST_STOP_SEQUENCES]:stopSequences,
[ATTR_GEN_AI_SYSTEM_INSTRUCTIONS]:instructions,[ATTR_GEN_AI_INPUT_MESSAGES]:input,[ATTR_GEN_AI_OUTPUT_MESSAGES]:output,[ATTR_ANTHROPIC_TOOL_RESULT_CONTENT]:toolResult,
...others}=attributes,messages={[ATTR_GEN_AI_SYSTEM_INSTRUCTIONS]:instructions,[ATTR_GEN_AI_INPUT_MESSAGES]:input,[ATTR_GEN_AI_OUTPUT_MESSAGES]:output},values={},
blocks=toolResult?.map(block=>JSON.stringify(block)),sizeOf=3*([...stopSequences??[],...blocks??[]].reduce((sum,text)=>sum+text.length+1,2)+serialize(others,values)+
serialize(messages,values))<=limit2?text=>3*text.length:utf8Length,sizeOfMessages=()=>Object.keys(messages).reduce((sum,key)=>sum+sizeOf(values[key]??""),0),stopSequencesSize=stopSequences?.
reduce((sum,each)=>sum+sizeOf(each),0)??0,keepsStopSequences=stopSequences!==void 0&&stopSequencesSize<=limit2;let size=keepsStopSequences?stopSequencesSize:0,truncated=stopSequences!==
void 0&&!keepsStopSequences;for(const key of Object.keys(others)){const jsonSize=sizeOf(values[key]??"");jsonSize>limit2?(delete values[key],truncated=!0):size+=
jsonSize}let messagesSize=sizeOfMessages();if(size+messagesSize>limit2){const{truncated:lostParts,...fitted}=withoutFirstParts(messages,size+messagesSize-limit2);
truncated||(truncated=lostParts),serialize(fitted,values),messagesSize=sizeOfMessages()}if(size+=messagesSize,blocks!==void 0){const kept=truncateToolResultContent(
blocks,limit2-size,sizeOf);values[ATTR_ANTHROPIC_TOOL_RESULT_CONTENT]=kept.json,size+=kept.size,truncated||(truncated=kept.truncated)}truncated&&span.setAttribute(
ATTR_ANTHROPIC_CONTENT_TRUNCATED,!0),keepsStopSequences&&span.setAttribute(ATTR_GEN_AI_REQUEST_STOP_SEQUENCES,stopSequences);for(const[key,value]of Object.entries(
values))span.setAttribute(key,value);return size}function serialize(attributes,values){let length=0;for(const[key,value]of Object.entries(attributes))value!==void 0&&
(values[key]=JSON.stringify(value),length+=values[key].length);return length}function withoutFirstParts(attributes,excess){const withOwnParts=messages=>messages?.
map(message=>({...message,parts:[...message.parts]})),instructions=attributes[ATTR_GEN_AI_SYSTEM_INSTRUCTIONS]?.slice(),input=withOwnParts(attributes[ATTR_GEN_AI_INPUT_MESSAGES]),
output=withOwnParts(attributes[ATTR_GEN_AI_OUTPUT_MESSAGES]),lists=[instructions??[],...[...input??[],...output??[]].map(({parts})=>parts)];let left=lists.reduce(
(sum,parts)=>sum+parts.length,0),truncated=!1;for(const parts of lists){let removed=0;for(;excess>0&&removed<parts.length;){const part=parts[removed],size=utf8Length(
JSON.stringify(part)),content=part.content;if(left===1&&part.type==="text"&&typeof content=="string"){const kept=startThatFits(part,content,size-excess);kept!==
content&&(parts[removed]={...part,content:kept},truncated=!0);break}excess-=size+(removed+1<parts.length?1:0),removed++,left--,truncated=!0}parts.splice(0,removed)}
return{[ATTR_GEN_AI_SYSTEM_INSTRUCTIONS]:instructions,[ATTR_GEN_AI_INPUT_MESSAGES]:input,[ATTR_GEN_AI_OUTPUT_MESSAGES]:output,truncated}}function startThatFits(part,content,limit2){
const room=limit2-utf8Length(JSON.stringify({...part,content:""})),head=content.slice(0,Math.max(room,0)),escaped=JSON.stringify(head);let length=0,escapedLength=0,
size=0;for(;length<head.length;){const point=escaped.codePointAt(1+escapedLength),units=point>65535?2:1,escapedUnits=point!==92?units:escaped[2+escapedLength]===
"u"?6:2;if(size+=point<128?escapedUnits:point<2048?2:point<65536?3:4,size>room)break;escapedLength+=escapedUnits,length+=units}return content.slice(0,length)}function truncateToolResultContent(blocks,limit2,sizeOf){
const kept=[];let size=2;for(const block of blocks){const next=size+(kept.length===0?0:1)+sizeOf(block);if(next>limit2)break;kept.push(block),size=next}return{json:"\
["+kept.join(",")+"]",size,truncated:kept.length<blocks.length}}function utf8Length(text){let size=0;for(let index=0;index<text.length;index++){const unit=text.
charCodeAt(index);unit<128?size+=1:unit<2048?size+=2:unit>=55296&&unit<56320&&(text.charCodeAt(index+1)&64512)===56320?(size+=4,index++):size+=3}return size}function setUsageSumAttributes(span,usage,complete){
if(!complete||!(0,utils_values.sA)(usage))return;const compactions=(Array.isArray(usage.iterations)?usage.iterations:[]).filter(each=>(0,utils_values.sA)(each)&&
each.type==="compaction");compactions.length>0&&(span.setAttribute(ATTR_ANTHROPIC_USAGE_COMPACTION_INPUT_TOKENS,compactions.reduce((sum,each)=>sum+inputTokens(each),
0)),span.setAttribute(ATTR_ANTHROPIC_USAGE_COMPACTION_OUTPUT_TOKENS,compactions.reduce((sum,each)=>sum+count(each,"output_tokens"),0)))}const INPUT_TOKEN_COUNTS=[
"input_tokens","cache_read_input_tokens","cache_creation_input_tokens"];function inputTokens(usage){return INPUT_TOKEN_COUNTS.reduce((sum,name)=>sum+count(usage,
name),0)}function count(usage,name){const value=usage[name];return typeof value=="number"?value:0}function recordStreamedMessageContent(client,call,body,message){
if(!(!call.span.isRecording()||client.openTelemetry.traces.contentMode!=="content"))try{setMessageContentAttributes(call,body,message.content,client.openTelemetry.
traces.maxContentBytes)}catch(problem){(0,utils_log.WG)(client).debug("could not record the streamed message on its span",problem)}}function endAnthropicAPICallSpanWhenStreamEnds(client,span,stream,props){
props.options.__span?.name==="anthropic.messages.create"&&stream instanceof Stream?endMessagesCreateSpanWhenStreamEnds(client,span,stream,props):endAPICallSpanWhenStreamEnds(
span,stream,props)}function endMessagesCreateSpanWhenStreamEnds(client,span,stream,props){if(!span.isRecording())return;span.setAttribute(ATTR_HTTP_RESPONSE_STATUS_CODE,
props.response.status),setResponseHeaderAttributes(span,props.response);const call=props.options.__span,startTime=call?.startTime;let message,usage,sawDelta=!1,
sawMessageDelta=!1,sawStop=!1;observeStream(stream,props.controller.signal,{onItem(event){try{switch(event.type){case"message_start":{const atStart={...event.message};
usage={...event.message.usage},message={};for(const[,[name]]of SPAN_ATTRIBUTES[call?.name??""]?.response??[])name!==void 0&&name!=="usage"&&(message[name]=atStart[name]);
break}case"content_block_start":{const block=event.content_block;message&&(0,utils_values.sA)(block)&&block.type==="fallback"&&(0,utils_values.sA)(block.to)&&(message.
model=block.to.model);break}case"message_delta":if(message&&usage){const totals=(0,utils_values.sA)(event.usage)?event.usage:{};usage.output_tokens=totals.output_tokens;
for(const name of TOTALS_IN_MESSAGE_DELTA)totals[name]!=null&&(usage[name]=totals[name]);event.delta.stop_reason!=null&&(message.stop_reason=event.delta.stop_reason),
event.delta.stop_details!=null&&(message.stop_details=event.delta.stop_details),sawMessageDelta=!0}break;case"message_stop":sawStop=!0;break;case"content_block_\
delta":!sawDelta&&startTime!==void 0&&span.setAttribute(ATTR_GEN_AI_RESPONSE_TIME_TO_FIRST_CHUNK,(Date.now()-startTime)/1e3),sawDelta=!0;break;case"content_bloc\
k_stop":break;default:(0,utils_values.f2)(event)}}catch(problem){(0,utils_log.WG)(client).debug("could not record the stream on its span",problem)}},onEnd(end){
try{if(message&&usage&&call){const complete=sawMessageDelta||sawStop;let response={...message,usage};if(!complete)for(const path2 of FINAL_FROM_MESSAGE_DELTA)response=
without(response,path2);setResponseAttributes(span,call.name,response),setUsageSumAttributes(span,usage,complete)}}catch(problem){(0,utils_log.WG)(client).debug(
"could not record the stream on its span",problem)}const failure=call?.failure;!sawStop&&call?.streamed&&failure===void 0&&recordStreamedMessageContent(client,call,
call.streamed.body,call.streamed.message),end.reason==="failed"?setErrorStatus(span,end.error):failure!==void 0?setErrorStatus(span,failure,"client_error"):end.
reason==="completed"&&(sawStop?span.setStatus({code:SpanStatusCode.OK}):setErrorStatus(span,new core_error.pJ("The stream ended before message_stop."),"api_erro\
r")),guardTracing(client,()=>span.end())}})}const FINAL_FROM_MESSAGE_DELTA=[["stop_reason"],["stop_details"],["usage","output_tokens"],["usage","output_tokens_d\
etails"]],TOTALS_IN_MESSAGE_DELTA=["input_tokens","cache_creation_input_tokens","cache_read_input_tokens","output_tokens_details","iterations"];function without(data,path2){
const[name,...rest]=path2;if(name===void 0||!(name in data))return data;if(rest.length===0){const{[name]:_,...others}=data;return others}const value=data[name];
return(0,utils_values.sA)(value)?{...data,[name]:without(value,rest)}:data}var _APIPromise_client,APIPromise=(()=>{class APIPromise2 extends Promise{constructor(client,responsePromise,parseResponse=defaultParseResponse){
super(resolve=>{resolve(null)}),this.responsePromise=responsePromise,this.parseResponse=parseResponse,_APIPromise_client.set(this,void 0),(0,tslib.G)(this,_APIPromise_client,
client,"f")}_responseProps(){return this.responsePromise}_thenUnwrap(transform){return new APIPromise2((0,tslib.g)(this,_APIPromise_client,"f"),this.responsePromise,
async(client,props)=>addResponseIDs(transform(await this.parseResponse(client,props),props),props.response))}asResponse(){return this.responsePromise.then(props=>{
props.retry=void 0;const span=props.options.__span?.span;if(span&&!this.parsedPromise){const result={status:"success",...props,data:void 0};guardTracing((0,tslib.
g)(this,_APIPromise_client,"f"),()=>endAPICallSpan(span,result))}return props.response})}async withResponse(){const data=await this.parse(),response=await this.
asResponse();return{data,response,request_id:response.headers.get("request-id"),workspace_id:response.headers.get("anthropic-workspace-id")}}parse(){return this.
parsedPromise||(this.parsedPromise=this.responsePromise.then(props=>this.parseResponseTraced(props))),this.parsedPromise}async parseResponseRetrying(props){for(;;)
try{return await this.parseResponse((0,tslib.g)(this,_APIPromise_client,"f"),props)}catch(err){if(!(err instanceof core_error.xX)||!props.retry)throw err;Object.
assign(props,await props.retry())}}async parseResponseTraced(props){const call=props.options.__span;if(!call)return this.parseResponseRetrying(props);const{span}=call;
let data;try{data=await this.parseResponseRetrying(props)}catch(error){const result2={status:"error",...props,error};throw guardTracing((0,tslib.g)(this,_APIPromise_client,
"f"),()=>endAPICallSpan(span,result2)),error}const result={status:"success",...props,data};return guardTracing((0,tslib.g)(this,_APIPromise_client,"f"),()=>setCreatedIDAttribute(
call,data)),props.options.stream&&isAsyncIterable(data)?guardTracing((0,tslib.g)(this,_APIPromise_client,"f"),()=>endAnthropicAPICallSpanWhenStreamEnds((0,tslib.
g)(this,_APIPromise_client,"f"),span,data,props)):guardTracing((0,tslib.g)(this,_APIPromise_client,"f"),()=>endAPICallSpan(span,result)),data}then(onfulfilled,onrejected){
return this.parse().then(onfulfilled,onrejected)}catch(onrejected){return this.parse().catch(onrejected)}finally(onfinally){return this.parse().finally(onfinally)}}
return _APIPromise_client=new WeakMap,APIPromise2})();function isRetryableError(err){const seen=new Set;for(;typeof err=="object"&&err!==null&&!seen.has(err);){
if(seen.add(err),(0,errors.r$)(err)||(0,errors.zf)(err)||err instanceof core_error.xX||err instanceof core_error.dw)return!0;err=err.cause}return!1}function wrapFetchWithMiddleware(fetchFn,middleware,options,client){
return async(url,init={})=>{if(middleware.length===0)return fetchFn.call(void 0,url,init);const headers=init.headers instanceof Headers?init.headers:new Headers(
init.headers),response=await applyMiddleware(fetchFn,middleware,options,client)({...init,headers,url:typeof url=="string"?url:url instanceof URL?url.href:url.url});
if(response.bodyUsed||response.body?.locked)throw new core_error.pJ("middleware consumed the response body; use response.clone() to inspect it, or return new Re\
sponse(body, response) to consume and replace it");return response}}function createMiddlewareContext(options,client,requestURL){const cache=new WeakMap;return{options,
logger:client?(0,utils_log.WG)(client):(0,utils_log.Um)(),parse(response){if(options?.stream&&response.ok)return parseMiddlewareResponse(response,options,client,
requestURL);let parsed=cache.get(response);return parsed||(parsed=parseMiddlewareResponse(response,options,client,requestURL),cache.set(response,parsed)),parsed}}}
function requestThroughNext(client,options,built,request,next){const send=attempt=>{const headers=new Headers(request.headers);return attempt.headers.forEach((value,name)=>{
headers.get(name)===built.get(name)&&headers.set(name,value)}),next({...request,headers,signal:attempt.signal??null})},props=client.makeRequest({...options,body:void 0,
signal:request.signal,__middleware:[send]},null,void 0);return new APIPromise(client,props.then(props2=>({...props2,options:{...props2.options,__span:void 0}})))}
async function parseMiddlewareResponse(response,options,client,requestURL){if(response.bodyUsed||response.body?.locked)throw new core_error.pJ("cannot ctx.parse\
() a response whose body was already consumed; call ctx.parse() instead of reading the body, or read via response.clone()");if(options?.stream&&!options.__binaryResponse&&
response.ok){const{origin,pathname}=new URL(response.url||requestURL,requestURL),errorOptions={request:{method:options.method,url:origin+pathname+new URL(requestURL).
search}};return Stream.fromSSEResponse(response.clone(),new AbortController,client,errorOptions)}if(response.status===204)return null;if(options?.__binaryResponse)
return response;const mediaType=response.headers.get("content-type")?.split(";")[0]?.trim();return mediaType?.includes("application/json")||mediaType?.endsWith(
"+json")?response.headers.get("content-length")==="0"?void 0:addResponseIDs(await response.clone().json(),response):await response.clone().text()}function applyMiddleware(fetchFn,middleware,options,client){
const fetchStep=async({url,...init})=>fetchFn.call(void 0,url,init);return async request=>{const built=new Headers(request.headers),ctx=createMiddlewareContext(
options,client,request.url);client&&options&&(ctx._request=(request2,next2)=>requestThroughNext(client,options,built,request2,next2),ctx._streamIdleTimeout=options.
streamIdleTimeout===void 0?client.streamIdleTimeout:options.streamIdleTimeout);let next=fetchStep;for(let i=middleware.length-1;i>=0;i--){const mw=middleware[i],
nextInner=next;next=async req=>mw(req,nextInner,ctx)}return next(request)}}const default_format="RFC3986",default_formatter=v=>String(v),formatters={RFC1738:v=>String(
v).replace(/%20/g,"+"),RFC3986:default_formatter},RFC1738="RFC1738",RFC3986="RFC3986";let has=(obj,key)=>(has=Object.hasOwn??Function.prototype.call.bind(Object.
prototype.hasOwnProperty),has(obj,key));const hex_table=(()=>{const array=[];for(let i=0;i<256;++i)array.push("%"+((i<16?"0":"")+i.toString(16)).toUpperCase());
return array})();function compact_queue(queue){for(;queue.length>1;){const item=queue.pop();if(!item)continue;const obj=item.obj[item.prop];if(isArray(obj)){const compacted=[];
for(let j=0;j<obj.length;++j)typeof obj[j]<"u"&&compacted.push(obj[j]);item.obj[item.prop]=compacted}}}function array_to_object(source,options){const obj=options&&
options.plainObjects?Object.create(null):{};for(let i=0;i<source.length;++i)typeof source[i]<"u"&&(obj[i]=source[i]);return obj}function merge(target,source,options={}){
if(!source)return target;if(typeof source!="object"){if(isArray(target))target.push(source);else if(target&&typeof target=="object")(options&&(options.plainObjects||
options.allowPrototypes)||!has(Object.prototype,source))&&(target[source]=!0);else return[target,source];return target}if(!target||typeof target!="object")return[
target].concat(source);let mergeTarget=target;return isArray(target)&&!isArray(source)&&(mergeTarget=array_to_object(target,options)),isArray(target)&&isArray(source)?
(source.forEach(function(item,i){if(has(target,i)){const targetItem=target[i];targetItem&&typeof targetItem=="object"&&item&&typeof item=="object"?target[i]=merge(
targetItem,item,options):target.push(item)}else target[i]=item}),target):Object.keys(source).reduce(function(acc,key){const value=source[key];return has(acc,key)?
acc[key]=merge(acc[key],value,options):acc[key]=value,acc},mergeTarget)}function assign_single_source(target,source){return Object.keys(source).reduce(function(acc,key){
return acc[key]=source[key],acc},target)}function decode(str,_,charset){const strWithoutPlus=str.replace(/\+/g," ");if(charset==="iso-8859-1")return strWithoutPlus.
replace(/%[0-9a-f]{2}/gi,unescape);try{return decodeURIComponent(strWithoutPlus)}catch{return strWithoutPlus}}const limit=1024,encode=(str,_defaultEncoder,charset,_kind,format)=>{
if(str.length===0)return str;let string=str;if(typeof str=="symbol"?string=Symbol.prototype.toString.call(str):typeof str!="string"&&(string=String(str)),charset===
"iso-8859-1")return escape(string).replace(/%u[0-9a-f]{4}/gi,function($0){return"%26%23"+parseInt($0.slice(2),16)+"%3B"});let out="";for(let j=0;j<string.length;j+=
limit){const segment=string.length>=limit?string.slice(j,j+limit):string,arr=[];for(let i=0;i<segment.length;++i){let c=segment.charCodeAt(i);if(c===45||c===46||
c===95||c===126||c>=48&&c<=57||c>=65&&c<=90||c>=97&&c<=122||format===RFC1738&&(c===40||c===41)){arr[arr.length]=segment.charAt(i);continue}if(c<128){arr[arr.length]=
hex_table[c];continue}if(c<2048){arr[arr.length]=hex_table[192|c>>6]+hex_table[128|c&63];continue}if(c<55296||c>=57344){arr[arr.length]=hex_table[224|c>>12]+hex_table[128|
c>>6&63]+hex_table[128|c&63];continue}i+=1,c=65536+((c&1023)<<10|segment.charCodeAt(i)&1023),arr[arr.length]=hex_table[240|c>>18]+hex_table[128|c>>12&63]+hex_table[128|
c>>6&63]+hex_table[128|c&63]}out+=arr.join("")}return out};function compact(value){const queue=[{obj:{o:value},prop:"o"}],refs=[];for(let i=0;i<queue.length;++i){
const item=queue[i],obj=item.obj[item.prop],keys=Object.keys(obj);for(let j=0;j<keys.length;++j){const key=keys[j],val=obj[key];typeof val=="object"&&val!==null&&
refs.indexOf(val)===-1&&(queue.push({obj,prop:key}),refs.push(val))}}return compact_queue(queue),value}function is_regexp(obj){return Object.prototype.toString.
call(obj)==="[object RegExp]"}function is_buffer(obj){return!obj||typeof obj!="object"?!1:!!(obj.constructor&&obj.constructor.isBuffer&&obj.constructor.isBuffer(
obj))}function combine(a,b){return[].concat(a,b)}function maybe_map(val,fn){if((0,utils_values.cy)(val)){const mapped=[];for(let i=0;i<val.length;i+=1)mapped.push(
fn(val[i]));return mapped}return fn(val)}const array_prefix_generators={brackets(prefix){return String(prefix)+"[]"},comma:"comma",indices(prefix,key){return String(
prefix)+"["+key+"]"},repeat(prefix){return String(prefix)}},push_to_array=function(arr,value_or_array){Array.prototype.push.apply(arr,(0,utils_values.cy)(value_or_array)?
value_or_array:[value_or_array])};let toISOString;const defaults={addQueryPrefix:!1,allowDots:!1,allowEmptyArrays:!1,arrayFormat:"indices",charset:"utf-8",charsetSentinel:!1,
delimiter:"&",encode:!0,encodeDotInKeys:!1,encoder:encode,encodeValuesOnly:!1,format:default_format,formatter:default_formatter,indices:!1,serializeDate(date){return(toISOString??
(toISOString=Function.prototype.call.bind(Date.prototype.toISOString)))(date)},skipNulls:!1,strictNullHandling:!1};function is_non_nullish_primitive(v){return typeof v==
"string"||typeof v=="number"||typeof v=="boolean"||typeof v=="symbol"||typeof v=="bigint"}const sentinel={};function inner_stringify(object,prefix,generateArrayPrefix,commaRoundTrip,allowEmptyArrays,strictNullHandling,skipNulls,encodeDotInKeys,encoder2,filter,sort,allowDots,serializeDate,format,formatter,encodeValuesOnly,charset,sideChannel){
let obj=object,tmp_sc=sideChannel,step=0,find_flag=!1;for(;(tmp_sc=tmp_sc.get(sentinel))!==void 0&&!find_flag;){const pos=tmp_sc.get(object);if(step+=1,typeof pos<
"u"){if(pos===step)throw new RangeError("Cyclic object value");find_flag=!0}typeof tmp_sc.get(sentinel)>"u"&&(step=0)}if(typeof filter=="function"?obj=filter(prefix,
obj):obj instanceof Date?obj=serializeDate?.(obj):generateArrayPrefix==="comma"&&(0,utils_values.cy)(obj)&&(obj=maybe_map(obj,function(value){return value instanceof
Date?serializeDate?.(value):value})),obj===null){if(strictNullHandling)return encoder2&&!encodeValuesOnly?encoder2(prefix,defaults.encoder,charset,"key",format):
prefix;obj=""}if(is_non_nullish_primitive(obj)||is_buffer(obj)){if(encoder2){const key_value=encodeValuesOnly?prefix:encoder2(prefix,defaults.encoder,charset,"k\
ey",format);return[formatter?.(key_value)+"="+formatter?.(encoder2(obj,defaults.encoder,charset,"value",format))]}return[formatter?.(prefix)+"="+formatter?.(String(
obj))]}const values=[];if(typeof obj>"u")return values;let obj_keys;if(generateArrayPrefix==="comma"&&(0,utils_values.cy)(obj))encodeValuesOnly&&encoder2&&(obj=
maybe_map(obj,encoder2)),obj_keys=[{value:obj.length>0?obj.join(",")||null:void 0}];else if((0,utils_values.cy)(filter))obj_keys=filter;else{const keys=Object.keys(
obj);obj_keys=sort?keys.sort(sort):keys}const encoded_prefix=encodeDotInKeys?String(prefix).replace(/\./g,"%2E"):String(prefix),adjusted_prefix=commaRoundTrip&&
(0,utils_values.cy)(obj)&&obj.length===1?encoded_prefix+"[]":encoded_prefix;if(allowEmptyArrays&&(0,utils_values.cy)(obj)&&obj.length===0)return adjusted_prefix+
"[]";for(let j=0;j<obj_keys.length;++j){const key=obj_keys[j],value=typeof key=="object"&&typeof key.value<"u"?key.value:obj[key];if(skipNulls&&value===null)continue;
const encoded_key=allowDots&&encodeDotInKeys?key.replace(/\./g,"%2E"):key,key_prefix=(0,utils_values.cy)(obj)?typeof generateArrayPrefix=="function"?generateArrayPrefix(
adjusted_prefix,encoded_key):adjusted_prefix:adjusted_prefix+(allowDots?"."+encoded_key:"["+encoded_key+"]");sideChannel.set(object,step);const valueSideChannel=new WeakMap;
valueSideChannel.set(sentinel,sideChannel),push_to_array(values,inner_stringify(value,key_prefix,generateArrayPrefix,commaRoundTrip,allowEmptyArrays,strictNullHandling,
skipNulls,encodeDotInKeys,generateArrayPrefix==="comma"&&encodeValuesOnly&&(0,utils_values.cy)(obj)?null:encoder2,filter,sort,allowDots,serializeDate,format,formatter,
encodeValuesOnly,charset,valueSideChannel))}return values}function normalize_stringify_options(opts=defaults){if(typeof opts.allowEmptyArrays<"u"&&typeof opts.allowEmptyArrays!=
"boolean")throw new TypeError("`allowEmptyArrays` option can only be `true` or `false`, when provided");if(typeof opts.encodeDotInKeys<"u"&&typeof opts.encodeDotInKeys!=
"boolean")throw new TypeError("`encodeDotInKeys` option can only be `true` or `false`, when provided");if(opts.encoder!==null&&typeof opts.encoder<"u"&&typeof opts.
encoder!="function")throw new TypeError("Encoder has to be a function.");const charset=opts.charset||defaults.charset;if(typeof opts.charset<"u"&&opts.charset!==
"utf-8"&&opts.charset!=="iso-8859-1")throw new TypeError("The charset option must be either utf-8, iso-8859-1, or undefined");let format=default_format;if(typeof opts.
format<"u"){if(!has(formatters,opts.format))throw new TypeError("Unknown format option provided.");format=opts.format}const formatter=formatters[format];let filter=defaults.
filter;(typeof opts.filter=="function"||(0,utils_values.cy)(opts.filter))&&(filter=opts.filter);let arrayFormat;if(opts.arrayFormat&&opts.arrayFormat in array_prefix_generators?
arrayFormat=opts.arrayFormat:"indices"in opts?arrayFormat=opts.indices?"indices":"repeat":arrayFormat=defaults.arrayFormat,"commaRoundTrip"in opts&&typeof opts.
commaRoundTrip!="boolean")throw new TypeError("`commaRoundTrip` must be a boolean, or absent");const allowDots=typeof opts.allowDots>"u"?opts.encodeDotInKeys?!0:
defaults.allowDots:!!opts.allowDots;return{addQueryPrefix:typeof opts.addQueryPrefix=="boolean"?opts.addQueryPrefix:defaults.addQueryPrefix,allowDots,allowEmptyArrays:typeof opts.
allowEmptyArrays=="boolean"?!!opts.allowEmptyArrays:defaults.allowEmptyArrays,arrayFormat,charset,charsetSentinel:typeof opts.charsetSentinel=="boolean"?opts.charsetSentinel:
defaults.charsetSentinel,commaRoundTrip:!!opts.commaRoundTrip,delimiter:typeof opts.delimiter>"u"?defaults.delimiter:opts.delimiter,encode:typeof opts.encode=="\
boolean"?opts.encode:defaults.encode,encodeDotInKeys:typeof opts.encodeDotInKeys=="boolean"?opts.encodeDotInKeys:defaults.encodeDotInKeys,encoder:typeof opts.encoder==
"function"?opts.encoder:defaults.encoder,encodeValuesOnly:typeof opts.encodeValuesOnly=="boolean"?opts.encodeValuesOnly:defaults.encodeValuesOnly,filter,format,
formatter,serializeDate:typeof opts.serializeDate=="function"?opts.serializeDate:defaults.serializeDate,skipNulls:typeof opts.skipNulls=="boolean"?opts.skipNulls:
defaults.skipNulls,sort:typeof opts.sort=="function"?opts.sort:null,strictNullHandling:typeof opts.strictNullHandling=="boolean"?opts.strictNullHandling:defaults.
strictNullHandling}}function stringify(object,opts={}){let obj=object;const options=normalize_stringify_options(opts);let obj_keys,filter;typeof options.filter==
"function"?(filter=options.filter,obj=filter("",obj)):(0,utils_values.cy)(options.filter)&&(filter=options.filter,obj_keys=filter);const keys=[];if(typeof obj!=
"object"||obj===null)return"";const generateArrayPrefix=array_prefix_generators[options.arrayFormat],commaRoundTrip=generateArrayPrefix==="comma"&&options.commaRoundTrip;
obj_keys||(obj_keys=Object.keys(obj)),options.sort&&obj_keys.sort(options.sort);const sideChannel=new WeakMap;for(let i=0;i<obj_keys.length;++i){const key=obj_keys[i];
options.skipNulls&&obj[key]===null||push_to_array(keys,inner_stringify(obj[key],key,generateArrayPrefix,commaRoundTrip,options.allowEmptyArrays,options.strictNullHandling,
options.skipNulls,options.encodeDotInKeys,options.encode?options.encoder:null,options.filter,options.sort,options.allowDots,options.serializeDate,options.format,
options.formatter,options.encodeValuesOnly,options.charset,sideChannel))}const joined=keys.join(options.delimiter);let prefix=options.addQueryPrefix===!0?"?":"";
return options.charsetSentinel&&(options.charset==="iso-8859-1"?prefix+="utf8=%26%2310003%3B&":prefix+="utf8=%E2%9C%93&"),joined.length>0?prefix+joined:""}function stringifyQuery(query){
return stringify(query,{arrayFormat:"brackets"})}class APIResource{constructor(client){this._client=client}}var _AbstractPage_client,AbstractPage=(()=>{class AbstractPage2{constructor(client,response,body,options){
_AbstractPage_client.set(this,void 0),(0,tslib.G)(this,_AbstractPage_client,client,"f"),this.options=options,this.response=response,this.body=body}hasNextPage(){
return this.getPaginatedItems().length?this.nextPageRequestOptions()!=null:!1}async getNextPage(){const nextOptions=this.nextPageRequestOptions();if(!nextOptions)
throw new core_error.pJ("No next page expected; please check `.hasNextPage()` before calling `.getNextPage()`.");const span=this.options.__span;return await(0,tslib.
g)(this,_AbstractPage_client,"f").requestAPIList(this.constructor,{...nextOptions,__span:span&&startAPICallSpan((0,tslib.g)(this,_AbstractPage_client,"f"),span.
name,{openTelemetry:this.options.openTelemetry},{route:span.route,queryParams:span.queryParams,contentQueryParams:span.contentQueryParams,attributes:span.attributes,
request:nextOptions})})}async*iterPages(){let page=this;for(yield page;page.hasNextPage();)page=await page.getNextPage(),yield page}async*[(_AbstractPage_client=
new WeakMap,Symbol.asyncIterator)](){for await(const page of this.iterPages())for(const item of page.getPaginatedItems())yield item}}return AbstractPage2})(),PagePromise=(()=>{
class PagePromise2 extends APIPromise{constructor(client,request,Page2){super(client,request,async(client2,props)=>new Page2(client2,props.response,await defaultParseResponse(
client2,props),props.options))}async*[Symbol.asyncIterator](){const page=await this;for await(const item of page)yield item}}return PagePromise2})();class Page extends AbstractPage{constructor(client,response,body,options){
super(client,response,body,options),this.data=body.data||[],this.has_more=body.has_more||!1,this.first_id=body.first_id||null,this.last_id=body.last_id||null}getPaginatedItems(){
return this.data??[]}hasNextPage(){return this.has_more===!1?!1:this.nextPageRequestOptions()!=null}nextPageRequestOptions(){if(this.options.query?.before_id){const first_id=this.
first_id;return first_id?{...this.options,query:{...(0,utils_values.i8)(this.options.query),before_id:first_id}}:null}const cursor=this.last_id;return cursor?{...this.
options,query:{...(0,utils_values.i8)(this.options.query),after_id:cursor}}:null}}class TokenPage extends AbstractPage{constructor(client,response,body,options){
super(client,response,body,options),this.data=body.data||[],this.has_more=body.has_more||!1,this.next_page=body.next_page||null}getPaginatedItems(){return this.
data??[]}hasNextPage(){return this.has_more===!1?!1:super.hasNextPage()}nextPageRequestOptions(){const cursor=this.next_page;return cursor?{...this.options,query:{
...(0,utils_values.i8)(this.options.query),page_token:cursor}}:null}}class PageCursor extends AbstractPage{constructor(client,response,body,options){super(client,
response,body,options),this.data=body.data||[],this.next_page=body.next_page||null}getPaginatedItems(){return this.data??[]}hasNextPage(){return this.nextPageRequestOptions()!=
null}nextPageRequestOptions(){const cursor=this.next_page;return cursor?{...this.options,query:{...(0,utils_values.i8)(this.options.query),page:cursor}}:null}}class BidirectionalPageCursor extends AbstractPage{constructor(client,response,body,options){
super(client,response,body,options),this.data=body.data||[],this.next_page=body.next_page||null,this.prev_page=body.prev_page||null}getPaginatedItems(){return this.
data??[]}hasNextPage(){return this.nextPageRequestOptions()!=null}nextPageRequestOptions(){const cursor=this.next_page;return cursor?{...this.options,query:{...(0,utils_values.
i8)(this.options.query),page:cursor}}:null}}class ReportPageCursor extends AbstractPage{constructor(client,response,body,options){super(client,response,body,options),
this.data=body.data||[],this.next_page=body.next_page||null,this.has_more=body.has_more||!1,this.data_refreshed_at=body.data_refreshed_at||null}getPaginatedItems(){
return this.data??[]}hasNextPage(){return this.has_more===!1?!1:this.nextPageRequestOptions()!=null}nextPageRequestOptions(){const cursor=this.next_page;return cursor?
{...this.options,query:{...(0,utils_values.i8)(this.options.query),page:cursor}}:null}}const stainless_helper_header_STAINLESS_HELPER_HEADER="x-stainless-helper",
STAINLESS_HELPER_METHOD_HEADER="x-stainless-helper-method";function helperHeader(value){return{[stainless_helper_header_STAINLESS_HELPER_HEADER]:value}}function stainless_helper_header_hasHelper(headers,value){
return(headers.get(stainless_helper_header_STAINLESS_HELPER_HEADER)?.split(",")??[]).some(helper=>helper.trim()===value)}const SDK_HELPER_SYMBOL=Symbol("anthrop\
ic.sdk.stainlessHelper");function wasCreatedByStainlessHelper(value){return typeof value=="object"&&value!==null&&SDK_HELPER_SYMBOL in value}function collectStainlessHelpers(tools,messages){
const helpers=new Set;if(tools)for(const tool of tools)wasCreatedByStainlessHelper(tool)&&helpers.add(tool[SDK_HELPER_SYMBOL]);if(messages)for(const message of messages){
wasCreatedByStainlessHelper(message)&&helpers.add(message[SDK_HELPER_SYMBOL]);const content=message.content;if(Array.isArray(content))for(const block of content){
wasCreatedByStainlessHelper(block)&&helpers.add(block[SDK_HELPER_SYMBOL]);const definition=block?.tool?.definition;wasCreatedByStainlessHelper(definition)&&helpers.
add(definition[SDK_HELPER_SYMBOL])}}return Array.from(helpers)}function stainlessHelperHeader(tools,messages){const helpers=collectStainlessHelpers(tools,messages);
return helpers.length===0?{}:{[stainless_helper_header_STAINLESS_HELPER_HEADER]:helpers.join(", ")}}function stainlessHelperHeaderFromFile(file){return wasCreatedByStainlessHelper(
file)?{[stainless_helper_header_STAINLESS_HELPER_HEADER]:file[SDK_HELPER_SYMBOL]}:{}}function encodeURIPath(str){return str.replace(/[^A-Za-z0-9\-._~!$&'()*+,;=:@]+/g,
encodeURIComponent)}const EMPTY=Object.freeze(Object.create(null)),path=((pathEncoder=encodeURIPath)=>function(statics,...params){if(statics.length===1)return statics[0];
let postPath=!1;const invalidSegments=[],path3=statics.reduce((previousValue,currentValue,index)=>{/[?#]/.test(currentValue)&&(postPath=!0);const value=params[index];
let encoded=(postPath?encodeURIComponent:pathEncoder)(""+value);return index!==params.length&&(value==null||typeof value=="object"&&value.toString===Object.getPrototypeOf(
Object.getPrototypeOf(value.hasOwnProperty??EMPTY)??EMPTY)?.toString)&&(encoded=value+"",invalidSegments.push({start:previousValue.length+currentValue.length,length:encoded.
length,error:`Value of type ${Object.prototype.toString.call(value).slice(8,-1)} is not a valid path parameter`})),!postPath&&(encoded===""||encoded.startsWith(
";"))&&invalidSegments.push({start:previousValue.length+currentValue.length,length:encoded.length,error:`Value "${encoded}" can't be safely passed as a path par\
ameter`}),previousValue+currentValue+(index===params.length?"":encoded)},""),pathOnly=path3.split(/[?#]/,1)[0],invalidSegmentPattern=/(?<=^|\/)(?:\.|%2e){1,2}(?:;[^/]*)?(?=\/|$)/gi;
let match;for(;(match=invalidSegmentPattern.exec(pathOnly))!==null;)invalidSegments.push({start:match.index,length:match[0].length,error:`Value "${match[0]}" ca\
n't be safely passed as a path parameter`});if(invalidSegments.sort((a,b)=>a.start-b.start),invalidSegments.length>0){const marks=[];for(const segment of invalidSegments)
for(let i=segment.start;i<segment.start+Math.max(1,segment.length);i++)marks[i]="^";const underline=Array.from(marks,mark=>mark??" ").join("");throw new core_error.
pJ(`Path parameters result in path with invalid segments:
${invalidSegments.map(e=>e.error).join(`
`)}
${path3}
${underline}`)}return path3})(encodeURIPath);var FileNotDownloadableError=(()=>{class FileNotDownloadableError2 extends core_error.v7{}return FileNotDownloadableError2.
_errorName="FileNotDownloadableError",FileNotDownloadableError2})(),StorageQuotaExceededError=(()=>{class StorageQuotaExceededError2 extends core_error.v7{}return StorageQuotaExceededError2.
_errorName="StorageQuotaExceededError",StorageQuotaExceededError2})(),FileExpiredError=(()=>{class FileExpiredError2 extends core_error.m_{}return FileExpiredError2.
_errorName="FileExpiredError",FileExpiredError2})(),Files=(()=>{class Files2 extends APIResource{list(params={},options){const{workspace_id,...query}=params??{};
return this._client.getAPIList("/v1/files",PageCursor,{query,...options,headers:buildHeaders([{...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:void 0},
options?.headers]),__span:startAPICallSpan(this._client,"anthropic.files.list",options,{route:"/v1/files",queryParams:["ids","limit","page"]})})}delete(fileID,params={},options){
const{workspace_id}=params??{};return this._client.delete(path`/v1/files/${fileID}`,{...options,headers:buildHeaders([{...workspace_id!=null?{"anthropic-workspa\
ce-id":workspace_id}:void 0},options?.headers]),__span:startAPICallSpan(this._client,"anthropic.files.delete",options,{route:"/v1/files/{file_id}",attributes:{"\
anthropic.file.id":fileID}})})}download(fileID,params={},options){const{workspace_id}=params??{};return this._client.get(path`/v1/files/${fileID}/content`,{...options,
headers:buildHeaders([{Accept:"application/binary",...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__binaryResponse:!0,
__span:startAPICallSpan(this._client,"anthropic.files.download",options,{route:"/v1/files/{file_id}/content",attributes:{"anthropic.file.id":fileID}})})}retrieveMetadata(fileID,params={},options){
const{workspace_id}=params??{};return this._client.get(path`/v1/files/${fileID}`,{...options,headers:buildHeaders([{...workspace_id!=null?{"anthropic-workspace-\
id":workspace_id}:void 0},options?.headers]),__span:startAPICallSpan(this._client,"anthropic.files.retrieve_metadata",options,{route:"/v1/files/{file_id}",attributes:{
"anthropic.file.id":fileID}})})}upload(params,options){const{workspace_id,...body}=params;return this._client.post("/v1/files",multipartFormRequestOptions({body,
...options,headers:buildHeaders([{...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:void 0},stainlessHelperHeaderFromFile(body.file),options?.headers]),
__span:startAPICallSpan(this._client,"anthropic.files.upload",options,{route:"/v1/files",createdIDAttribute:"anthropic.file.id"})},this._client))}}return Files2.
FileNotDownloadableError=FileNotDownloadableError,Files2.StorageQuotaExceededError=StorageQuotaExceededError,Files2.FileExpiredError=FileExpiredError,Files2})(),
ClaudeCodeKeyCreatorNotMemberError=(()=>{class ClaudeCodeKeyCreatorNotMemberError2 extends core_error.v7{}return ClaudeCodeKeyCreatorNotMemberError2._errorName=
"ClaudeCodeKeyCreatorNotMemberError",ClaudeCodeKeyCreatorNotMemberError2})(),ClaudeCodeVersionTooOldError=(()=>{class ClaudeCodeVersionTooOldError2 extends core_error.
v7{}return ClaudeCodeVersionTooOldError2._errorName="ClaudeCodeVersionTooOldError",ClaudeCodeVersionTooOldError2})(),CMEKKeyDisabledError=(()=>{class CMEKKeyDisabledError2 extends core_error.
v7{}return CMEKKeyDisabledError2._errorName="CMEKKeyDisabledError",CMEKKeyDisabledError2})(),CMEKKeyNetworkBlockedError=(()=>{class CMEKKeyNetworkBlockedError2 extends core_error.
v7{}return CMEKKeyNetworkBlockedError2._errorName="CMEKKeyNetworkBlockedError",CMEKKeyNetworkBlockedError2})(),CMEKNotApprovedError=(()=>{class CMEKNotApprovedError2 extends core_error.
v7{}return CMEKNotApprovedError2._errorName="CMEKNotApprovedError",CMEKNotApprovedError2})(),InferenceGeoRequiredError=(()=>{class InferenceGeoRequiredError2 extends core_error.
v7{}return InferenceGeoRequiredError2._errorName="InferenceGeoRequiredError",InferenceGeoRequiredError2})(),OrganizationOnHoldError=(()=>{class OrganizationOnHoldError2 extends core_error.
v7{}return OrganizationOnHoldError2._errorName="OrganizationOnHoldError",OrganizationOnHoldError2})(),OrganizationTypeNotSupportedError=(()=>{class OrganizationTypeNotSupportedError2 extends core_error.
v7{}return OrganizationTypeNotSupportedError2._errorName="OrganizationTypeNotSupportedError",OrganizationTypeNotSupportedError2})(),OrganizationURLFetchDisabledError=(()=>{
class OrganizationURLFetchDisabledError2 extends core_error.v7{}return OrganizationURLFetchDisabledError2._errorName="OrganizationURLFetchDisabledError",OrganizationURLFetchDisabledError2})(),
ParentOrganizationRequiredError=(()=>{class ParentOrganizationRequiredError2 extends core_error.v7{}return ParentOrganizationRequiredError2._errorName="ParentOr\
ganizationRequiredError",ParentOrganizationRequiredError2})(),RequestBodyEncodingInvalidError=(()=>{class RequestBodyEncodingInvalidError2 extends core_error.v7{}
return RequestBodyEncodingInvalidError2._errorName="RequestBodyEncodingInvalidError",RequestBodyEncodingInvalidError2})(),RequestBodyEncodingUnsupportedError=(()=>{
class RequestBodyEncodingUnsupportedError2 extends core_error.v7{}return RequestBodyEncodingUnsupportedError2._errorName="RequestBodyEncodingUnsupportedError",RequestBodyEncodingUnsupportedError2})(),
RequestJSONValuesLimitExceededError=(()=>{class RequestJSONValuesLimitExceededError2 extends core_error.v7{}return RequestJSONValuesLimitExceededError2._errorName=
"RequestJSONValuesLimitExceededError",RequestJSONValuesLimitExceededError2})(),UnsupportedCharsetError=(()=>{class UnsupportedCharsetError2 extends core_error.v7{}
return UnsupportedCharsetError2._errorName="UnsupportedCharsetError",UnsupportedCharsetError2})(),WorkspaceHumanReviewDisabledError=(()=>{class WorkspaceHumanReviewDisabledError2 extends core_error.
v7{}return WorkspaceHumanReviewDisabledError2._errorName="WorkspaceHumanReviewDisabledError",WorkspaceHumanReviewDisabledError2})(),LinkedOrganizationBillingUnavailableError=(()=>{
class LinkedOrganizationBillingUnavailableError2 extends core_error.yP{}return LinkedOrganizationBillingUnavailableError2._errorName="LinkedOrganizationBillingU\
navailableError",LinkedOrganizationBillingUnavailableError2})(),LinkedOrganizationSpendLimitReachedError=(()=>{class LinkedOrganizationSpendLimitReachedError2 extends core_error.
yP{}return LinkedOrganizationSpendLimitReachedError2._errorName="LinkedOrganizationSpendLimitReachedError",LinkedOrganizationSpendLimitReachedError2})(),LinkedBillingRequiredError=(()=>{
class LinkedBillingRequiredError2 extends core_error.Ll{}return LinkedBillingRequiredError2._errorName="LinkedBillingRequiredError",LinkedBillingRequiredError2})(),
OrganizationMediaURLsDisabledError=(()=>{class OrganizationMediaURLsDisabledError2 extends core_error.Ll{}return OrganizationMediaURLsDisabledError2._errorName=
"OrganizationMediaURLsDisabledError",OrganizationMediaURLsDisabledError2})(),SandboxEgressRestrictedError=(()=>{class SandboxEgressRestrictedError2 extends core_error.
Ll{}return SandboxEgressRestrictedError2._errorName="SandboxEgressRestrictedError",SandboxEgressRestrictedError2})(),SkillNameTakenError=(()=>{class SkillNameTakenError2 extends core_error.
fK{}return SkillNameTakenError2._errorName="SkillNameTakenError",SkillNameTakenError2})(),RequestBodyTooLargeAfterDecodingError=(()=>{class RequestBodyTooLargeAfterDecodingError2 extends core_error.
xD{}return RequestBodyTooLargeAfterDecodingError2._errorName="RequestBodyTooLargeAfterDecodingError",RequestBodyTooLargeAfterDecodingError2})(),ContractSpendLimitReachedError=(()=>{
class ContractSpendLimitReachedError2 extends core_error.OE{}return ContractSpendLimitReachedError2._errorName="ContractSpendLimitReachedError",ContractSpendLimitReachedError2})(),
EnforcedSpendLimitReachedError=(()=>{class EnforcedSpendLimitReachedError2 extends core_error.OE{}return EnforcedSpendLimitReachedError2._errorName="EnforcedSpe\
ndLimitReachedError",EnforcedSpendLimitReachedError2})(),RampLimitExceededError=(()=>{class RampLimitExceededError2 extends core_error.OE{}return RampLimitExceededError2.
_errorName="RampLimitExceededError",RampLimitExceededError2})(),CMEKContextUnavailableError=(()=>{class CMEKContextUnavailableError2 extends core_error.us{}return CMEKContextUnavailableError2.
_errorName="CMEKContextUnavailableError",CMEKContextUnavailableError2})(),CMEKKeyUnreachableError=(()=>{class CMEKKeyUnreachableError2 extends core_error.us{}return CMEKKeyUnreachableError2.
_errorName="CMEKKeyUnreachableError",CMEKKeyUnreachableError2})(),StorageNotReadyError=(()=>{class StorageNotReadyError2 extends core_error.us{}return StorageNotReadyError2.
_errorName="StorageNotReadyError",StorageNotReadyError2})();class DeploymentRuns extends APIResource{retrieve(deploymentRunID,params={},options){const{betas,workspace_id}=params??
{};return this._client.get(path`/v1/deployment_runs/${deploymentRunID}`,{...options,headers:buildHeaders([{"anthropic-beta":[...betas??[],"managed-agents-2026-0\
4-01"].toString(),...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(this.
_client,"anthropic.deployment_runs.retrieve",options,{route:"/v1/deployment_runs/{deployment_run_id}",attributes:{"anthropic.deployment_run.id":deploymentRunID}})})}list(params={},options){
const{betas,workspace_id,...query}=params??{};return this._client.getAPIList("/v1/deployment_runs",PageCursor,{query,...options,headers:buildHeaders([{"anthropi\
c-beta":[...betas??[],"managed-agents-2026-04-01"].toString(),...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__qualifiers:{
beta:"true"},__span:startAPICallSpan(this._client,"anthropic.deployment_runs.list",options,{route:"/v1/deployment_runs",queryParams:["created_at[gt]","created_a\
t[gte]","created_at[lt]","created_at[lte]","deployment_id","has_error","limit","page","trigger_type"]})})}}class Deployments extends APIResource{create(params,options){
const{betas,workspace_id,...body}=params;return this._client.post("/v1/deployments",{body,...options,headers:buildHeaders([{"anthropic-beta":[...betas??[],"mana\
ged-agents-2026-04-01"].toString(),...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(
this._client,"anthropic.deployments.create",options,{route:"/v1/deployments",createdIDAttribute:"anthropic.deployment.id"})})}retrieve(deploymentID,params={},options){
const{betas,workspace_id}=params??{};return this._client.get(path`/v1/deployments/${deploymentID}`,{...options,headers:buildHeaders([{"anthropic-beta":[...betas??
[],"managed-agents-2026-04-01"].toString(),...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(
this._client,"anthropic.deployments.retrieve",options,{route:"/v1/deployments/{deployment_id}",attributes:{"anthropic.deployment.id":deploymentID}})})}update(deploymentID,params,options){
const{betas,workspace_id,...body}=params;return this._client.post(path`/v1/deployments/${deploymentID}`,{body,...options,headers:buildHeaders([{"anthropic-beta":[
...betas??[],"managed-agents-2026-04-01"].toString(),...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__qualifiers:{beta:"\
true"},__span:startAPICallSpan(this._client,"anthropic.deployments.update",options,{route:"/v1/deployments/{deployment_id}",attributes:{"anthropic.deployment.id":deploymentID}})})}list(params={},options){
const{betas,workspace_id,...query}=params??{};return this._client.getAPIList("/v1/deployments",PageCursor,{query,...options,headers:buildHeaders([{"anthropic-be\
ta":[...betas??[],"managed-agents-2026-04-01"].toString(),...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__qualifiers:{
beta:"true"},__span:startAPICallSpan(this._client,"anthropic.deployments.list",options,{route:"/v1/deployments",queryParams:["agent_id","created_at[gte]","creat\
ed_at[lte]","include_archived","limit","page","status"]})})}archive(deploymentID,params={},options){const{betas,workspace_id}=params??{};return this._client.post(
path`/v1/deployments/${deploymentID}/archive`,{...options,headers:buildHeaders([{"anthropic-beta":[...betas??[],"managed-agents-2026-04-01"].toString(),...workspace_id!=
null?{"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthropic.deployments.a\
rchive",options,{route:"/v1/deployments/{deployment_id}/archive",attributes:{"anthropic.deployment.id":deploymentID}})})}pause(deploymentID,params={},options){const{
betas,workspace_id}=params??{};return this._client.post(path`/v1/deployments/${deploymentID}/pause`,{...options,headers:buildHeaders([{"anthropic-beta":[...betas??
[],"managed-agents-2026-04-01"].toString(),...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(
this._client,"anthropic.deployments.pause",options,{route:"/v1/deployments/{deployment_id}/pause",attributes:{"anthropic.deployment.id":deploymentID}})})}run(deploymentID,params={},options){
const{betas,workspace_id}=params??{};return this._client.post(path`/v1/deployments/${deploymentID}/run`,{...options,headers:buildHeaders([{"anthropic-beta":[...betas??
[],"managed-agents-2026-04-01"].toString(),...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(
this._client,"anthropic.deployments.run",options,{route:"/v1/deployments/{deployment_id}/run",attributes:{"anthropic.deployment.id":deploymentID}})})}unpause(deploymentID,params={},options){
const{betas,workspace_id}=params??{};return this._client.post(path`/v1/deployments/${deploymentID}/unpause`,{...options,headers:buildHeaders([{"anthropic-beta":[
...betas??[],"managed-agents-2026-04-01"].toString(),...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__qualifiers:{beta:"\
true"},__span:startAPICallSpan(this._client,"anthropic.deployments.unpause",options,{route:"/v1/deployments/{deployment_id}/unpause",attributes:{"anthropic.depl\
oyment.id":deploymentID}})})}}class Dreams extends APIResource{create(params,options){const{betas,workspace_id,...body}=params;return this._client.post("/v1/dre\
ams",{body,...options,headers:buildHeaders([{"anthropic-beta":[...betas??[],"dreaming-2026-04-21"].toString(),...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:
void 0},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthropic.dreams.create",options,{route:"/v1/dreams",createdIDAttribute:"\
anthropic.dream.id"})})}retrieve(dreamID,params={},options){const{betas,workspace_id}=params??{};return this._client.get(path`/v1/dreams/${dreamID}`,{...options,
headers:buildHeaders([{"anthropic-beta":[...betas??[],"dreaming-2026-04-21"].toString(),...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:void 0},options?.
headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthropic.dreams.retrieve",options,{route:"/v1/dreams/{dream_id}",attributes:{"anthro\
pic.dream.id":dreamID}})})}list(params={},options){const{betas,workspace_id,...query}=params??{};return this._client.getAPIList("/v1/dreams",PageCursor,{query,...options,
headers:buildHeaders([{"anthropic-beta":[...betas??[],"dreaming-2026-04-21"].toString(),...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:void 0},options?.
headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthropic.dreams.list",options,{route:"/v1/dreams",queryParams:["created_at[gt]","cre\
ated_at[lt]","include_archived","limit","page","statuses"]})})}archive(dreamID,params={},options){const{betas,workspace_id}=params??{};return this._client.post(
path`/v1/dreams/${dreamID}/archive`,{...options,headers:buildHeaders([{"anthropic-beta":[...betas??[],"dreaming-2026-04-21"].toString(),...workspace_id!=null?{"\
anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthropic.dreams.archive",options,
{route:"/v1/dreams/{dream_id}/archive",attributes:{"anthropic.dream.id":dreamID}})})}cancel(dreamID,params={},options){const{betas,workspace_id}=params??{};return this.
_client.post(path`/v1/dreams/${dreamID}/cancel`,{...options,headers:buildHeaders([{"anthropic-beta":[...betas??[],"dreaming-2026-04-21"].toString(),...workspace_id!=
null?{"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthropic.dreams.cancel",
options,{route:"/v1/dreams/{dream_id}/cancel",attributes:{"anthropic.dream.id":dreamID}})})}}class files_Files extends APIResource{list(params={},options){const{
betas,workspace_id,...query}=params??{};return this._client.getAPIList("/v1/files",PageCursor,{query,...options,headers:buildHeaders([{...betas?.toString()!=null?
{"anthropic-beta":betas?.toString()}:void 0,...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__qualifiers:{beta:"true"},
__span:startAPICallSpan(this._client,"anthropic.files.list",options,{route:"/v1/files",queryParams:["ids","limit","page","scope_id"]})})}delete(fileID,params={},options){
const{betas,workspace_id}=params??{};return this._client.delete(path`/v1/files/${fileID}`,{...options,headers:buildHeaders([{...betas?.toString()!=null?{"anthro\
pic-beta":betas?.toString()}:void 0,...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(
this._client,"anthropic.files.delete",options,{route:"/v1/files/{file_id}",attributes:{"anthropic.file.id":fileID}})})}download(fileID,params={},options){const{
betas,workspace_id}=params??{};return this._client.get(path`/v1/files/${fileID}/content`,{...options,headers:buildHeaders([{Accept:"application/binary",...betas?.
toString()!=null?{"anthropic-beta":betas?.toString()}:void 0,...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__qualifiers:{
beta:"true"},__binaryResponse:!0,__span:startAPICallSpan(this._client,"anthropic.files.download",options,{route:"/v1/files/{file_id}/content",attributes:{"anthr\
opic.file.id":fileID}})})}retrieveMetadata(fileID,params={},options){const{betas,workspace_id}=params??{};return this._client.get(path`/v1/files/${fileID}`,{...options,
headers:buildHeaders([{...betas?.toString()!=null?{"anthropic-beta":betas?.toString()}:void 0,...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:void 0},
options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthropic.files.retrieve_metadata",options,{route:"/v1/files/{file_id}",attributes:{
"anthropic.file.id":fileID}})})}upload(params,options){const{betas,workspace_id,...body}=params;return this._client.post("/v1/files",multipartFormRequestOptions(
{body,...options,headers:buildHeaders([{...betas?.toString()!=null?{"anthropic-beta":betas?.toString()}:void 0,...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:
void 0},stainlessHelperHeaderFromFile(body.file),options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthropic.files.upload",options,
{route:"/v1/files",createdIDAttribute:"anthropic.file.id"})},this._client))}}class Models extends APIResource{retrieve(modelID,params={},options){const{betas,workspace_id}=params??
{};return this._client.get(path`/v1/models/${modelID}`,{...options,headers:buildHeaders([{...betas?.toString()!=null?{"anthropic-beta":betas?.toString()}:void 0,
...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthro\
pic.models.retrieve",options,{route:"/v1/models/{model_id}",attributes:{"anthropic.model.id":modelID}})})}list(params={},options){const{betas,workspace_id,...query}=params??
{};return this._client.getAPIList("/v1/models",Page,{query,...options,headers:buildHeaders([{...betas?.toString()!=null?{"anthropic-beta":betas?.toString()}:void 0,
...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthro\
pic.models.list",options,{route:"/v1/models",queryParams:["after_id","before_id","lifecycle","limit"]})})}}var dist=__webpack_require__(15487);class Webhooks extends APIResource{parseUnverified(body){
return JSON.parse(body)}unwrap(body,options){const headers=options?.headers;if(headers==null)throw new Error("Webhook headers are required in order to verify th\
e signature");const keyStr=options.key===void 0?this._client.webhookKey:options.key;if(!keyStr)throw new Error("Webhook key must not be null or empty in order t\
o unwrap");return new dist.KD(keyStr).verify(body,headers),JSON.parse(body)}}class Versions extends APIResource{list(agentID,params={},options){const{betas,workspace_id,
...query}=params??{};return this._client.getAPIList(path`/v1/agents/${agentID}/versions`,PageCursor,{query,...options,headers:buildHeaders([{"anthropic-beta":[...betas??
[],"managed-agents-2026-04-01"].toString(),...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__qualifiers:{beta:"true"},__sensitiveProperties:[
["data","mcp_servers","url"]],__span:startAPICallSpan(this._client,"anthropic.agents.versions.list",options,{route:"/v1/agents/{agent_id}/versions",queryParams:[
"limit","page"],attributes:{"gen_ai.agent.id":agentID}})})}}var Agents=(()=>{class Agents2 extends APIResource{constructor(){super(...arguments),this.versions=new Versions(
this._client)}create(params,options){const{betas,workspace_id,...body}=params;return this._client.post("/v1/agents",{body,...options,headers:buildHeaders([{"ant\
hropic-beta":[...betas??[],"managed-agents-2026-04-01"].toString(),...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__qualifiers:{
beta:"true"},__sensitiveProperties:[["mcp_servers","url"]],__span:startAPICallSpan(this._client,"anthropic.agents.create",options,{route:"/v1/agents",createdIDAttribute:"\
gen_ai.agent.id"})})}retrieve(agentID,params={},options){const{betas,workspace_id,...query}=params??{};return this._client.get(path`/v1/agents/${agentID}`,{query,
...options,headers:buildHeaders([{"anthropic-beta":[...betas??[],"managed-agents-2026-04-01"].toString(),...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:
void 0},options?.headers]),__qualifiers:{beta:"true"},__sensitiveProperties:[["mcp_servers","url"]],__span:startAPICallSpan(this._client,"anthropic.agents.retri\
eve",options,{route:"/v1/agents/{agent_id}",queryParams:["version"],attributes:{"gen_ai.agent.id":agentID}})})}update(agentID,params,options){const{betas,workspace_id,
...body}=params;return this._client.post(path`/v1/agents/${agentID}`,{body,...options,headers:buildHeaders([{"anthropic-beta":[...betas??[],"managed-agents-2026\
-04-01"].toString(),...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__qualifiers:{beta:"true"},__sensitiveProperties:[[
"mcp_servers","url"]],__span:startAPICallSpan(this._client,"anthropic.agents.update",options,{route:"/v1/agents/{agent_id}",attributes:{"gen_ai.agent.id":agentID}})})}list(params={},options){
const{betas,workspace_id,...query}=params??{};return this._client.getAPIList("/v1/agents",PageCursor,{query,...options,headers:buildHeaders([{"anthropic-beta":[
...betas??[],"managed-agents-2026-04-01"].toString(),...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__qualifiers:{beta:"\
true"},__sensitiveProperties:[["data","mcp_servers","url"]],__span:startAPICallSpan(this._client,"anthropic.agents.list",options,{route:"/v1/agents",queryParams:[
"created_at[gte]","created_at[lte]","include_archived","limit","page"]})})}archive(agentID,params={},options){const{betas,workspace_id}=params??{};return this._client.
post(path`/v1/agents/${agentID}/archive`,{...options,headers:buildHeaders([{"anthropic-beta":[...betas??[],"managed-agents-2026-04-01"].toString(),...workspace_id!=
null?{"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__qualifiers:{beta:"true"},__sensitiveProperties:[["mcp_servers","url"]],__span:startAPICallSpan(
this._client,"anthropic.agents.archive",options,{route:"/v1/agents/{agent_id}/archive",attributes:{"gen_ai.agent.id":agentID}})})}}return Agents2.Versions=Versions,
Agents2})();class Cases extends APIResource{retrieve(caseID,params={},options){const{betas}=params??{};return this._client.get(path`/v1/compliance/review/cases/${caseID}`,
{...options,headers:buildHeaders([{...betas?.toString()!=null?{"anthropic-beta":betas?.toString()}:void 0},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(
this._client,"anthropic.compliance.review.cases.retrieve",options,{route:"/v1/compliance/review/cases/{case_id}",attributes:{"anthropic.compliance.review.case.i\
d":caseID}})})}list(params={},options){const{betas,...query}=params??{};return this._client.getAPIList("/v1/compliance/review/cases",PageCursor,{query,...options,
headers:buildHeaders([{...betas?.toString()!=null?{"anthropic-beta":betas?.toString()}:void 0},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(
this._client,"anthropic.compliance.review.cases.list",options,{route:"/v1/compliance/review/cases",queryParams:["created_at[gt]","created_at[gte]","created_at[l\
t]","created_at[lte]","limit","order","order_by","page","status","updated_at[gt]","updated_at[gte]","updated_at[lt]","updated_at[lte]","user_profile_id"]})})}respond(caseID,params,options){
const{betas,...body}=params;return this._client.post(path`/v1/compliance/review/cases/${caseID}/respond`,{body,...options,headers:buildHeaders([{...betas?.toString()!=
null?{"anthropic-beta":betas?.toString()}:void 0},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthropic.compliance.revie\
w.cases.respond",options,{route:"/v1/compliance/review/cases/{case_id}/respond",attributes:{"anthropic.compliance.review.case.id":caseID}})})}}class Items extends APIResource{retrieve(itemID,params={},options){
const{betas,user_profile_id}=params??{};return this._client.get(path`/v1/compliance/review/items/${itemID}`,{...options,headers:buildHeaders([{...betas?.toString()!=
null?{"anthropic-beta":betas?.toString()}:void 0,...user_profile_id!=null?{"anthropic-user-profile-id":user_profile_id}:void 0},options?.headers]),__qualifiers:{
beta:"true"},__span:startAPICallSpan(this._client,"anthropic.compliance.review.items.retrieve",options,{route:"/v1/compliance/review/items/{item_id}",attributes:{
"anthropic.compliance.review.item.id":itemID}})})}}class Notices extends APIResource{list(params={},options){const{betas,...query}=params??{};return this._client.
getAPIList("/v1/compliance/review/notices",PageCursor,{query,...options,headers:buildHeaders([{...betas?.toString()!=null?{"anthropic-beta":betas?.toString()}:void 0},
options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthropic.compliance.review.notices.list",options,{route:"/v1/compliance/rev\
iew/notices",queryParams:["case_id","created_at[gt]","created_at[gte]","created_at[lt]","created_at[lte]","limit","order","page"]})})}}var Review=(()=>{class Review2 extends APIResource{constructor(){
super(...arguments),this.cases=new Cases(this._client),this.notices=new Notices(this._client),this.items=new Items(this._client)}}return Review2.Cases=Cases,Review2.
Notices=Notices,Review2.Items=Items,Review2})(),Compliance=(()=>{class Compliance2 extends APIResource{constructor(){super(...arguments),this.review=new Review(
this._client)}}return Compliance2.Review=Review,Compliance2})(),uuid=__webpack_require__(47299),abort=__webpack_require__(99612),backoff=__webpack_require__(17594);
function copyClientForHelper(client,{authToken,helper}){if(!authToken)throw new core_error.pJ(`copyClientForHelper: expected a non-empty authToken but received ${JSON.
stringify(authToken)}`);const parentDefaults=client._options.defaultHeaders,parentAuthExtraHeaders=client._authState?.extraHeaders,inheritedAuthExtraHeaders=parentAuthExtraHeaders?
Object.fromEntries(Object.entries(parentAuthExtraHeaders).filter(([name])=>{const lower=name.toLowerCase();return lower!=="authorization"&&lower!=="x-api-key"})):
void 0,defaultHeaders=buildHeaders([inheritedAuthExtraHeaders,parentDefaults,{[stainless_helper_header_STAINLESS_HELPER_HEADER]:helper}]);return defaultHeaders.
values.delete("x-api-key"),defaultHeaders.values.delete("authorization"),defaultHeaders.nulls.delete("authorization"),client.withOptions({authToken,baseURL:client.
baseURL,defaultHeaders})}var check_json=__webpack_require__(1363);const toBase64=data=>{if(!data)return"";if(typeof globalThis.Buffer<"u")return globalThis.Buffer.
from(data).toString("base64");if(typeof data=="string"&&(data=encodeUTF8(data)),typeof btoa<"u")return btoa(String.fromCharCode.apply(null,data));throw new AnthropicError(
"Cannot generate base64 string; Expected `Buffer` or `btoa` to be defined")},fromBase64=str=>{if(typeof globalThis.Buffer<"u"){const buf=globalThis.Buffer.from(
str,"base64");return new Uint8Array(buf.buffer,buf.byteOffset,buf.byteLength)}if(typeof atob<"u"){const bstr=atob(str),buf=new Uint8Array(bstr.length);for(let i=0;i<
bstr.length;i++)buf[i]=bstr.charCodeAt(i);return buf}throw new core_error.pJ("Cannot decode base64 string; Expected `Buffer` or `atob` to be defined")};function sessionsTokenFromSecret(secret){
if(!secret)return null;let parsed;try{const normalized=secret.replace(/-/g,"+").replace(/_/g,"/"),padded=normalized.padEnd(Math.ceil(normalized.length/4)*4,"=");
parsed=JSON.parse(bytes_decodeUTF8(fromBase64(padded)))}catch{return null}const token=(0,utils_values.sA)(parsed)?parsed.sessions_token:void 0;return typeof token==
"string"&&token!==""?token:null}const WORK_REQUEST_TIMEOUT_MS=3e4,STOP_RETRIES=5,STOP_ATTEMPT_TIMEOUT_MS=1e4,STOP_TIMEOUT_MS=6e4;async function stop(client,work,requestOptions,{
force}){try{await(0,abort.NE)(STOP_TIMEOUT_MS,signal=>client.beta.environments.work.stop(work.id,{environment_id:work.environment_id,force},{...requestOptions,maxRetries:STOP_RETRIES,
timeout:STOP_ATTEMPT_TIMEOUT_MS,signal}))}catch(e){return(0,backoff.zM)(e,409)?void 0:((0,utils_log.WG)(client).error("stop failed",{work_id:work.id,error:String(
e)}),e)}}function startEnvironmentWorkSpan(client,work,parentContext){return client._tracer?.startSpan("anthropic.environment.work",{kind:SpanKind.INTERNAL,attributes:{
[ATTR_GEN_AI_PROVIDER_NAME]:client._genAIProviderName,"anthropic.environment.id":work.environment_id,"anthropic.environment.work.id":work.id,"anthropic.session.\
id":work.data.id}},parentContext)}function endEnvironmentWorkSpan(span,signal){span?.isRecording()&&(signal.aborted||span.setStatus({code:SpanStatusCode.OK}),span.
end())}function failEnvironmentWorkSpan(span,signal,error){span?.isRecording()&&(signal.aborted||setErrorStatus(span,error),span.end())}function inEnvironmentWorkSpan(span,run){
return span?contextManager().with(trace.setSpan(contextManager().active(),span),run):run()}async function withEnvironmentWorkSpan(client,span,signal,handle){try{
await inEnvironmentWorkSpan(span,handle)}catch(error){throw guardTracing(client,()=>failEnvironmentWorkSpan(span,signal,error)),error}guardTracing(client,()=>endEnvironmentWorkSpan(
span,signal))}var _WorkPoller_instances,_WorkPoller_runnerClient,_WorkPoller_consumed,_WorkPoller_controller,_WorkPoller_detachExternal,_WorkPoller_autoStop,_WorkPoller_drain,
_WorkPoller_blockMs,_WorkPoller_reclaimOlderThanMs,_WorkPoller_requestOpts,_WorkPoller_poll,_WorkPoller_ack,_WorkPoller_stop,_PollDelays_log,_PollDelays_environmentId,
_PollDelays_failures,_PollDelays_idle;const POLL_BLOCK_MS=999,POLL_BACKOFF_BASE_MS=1e3,POLL_BACKOFF_CAP_MS=6e4,IDLE_REPORT_INTERVAL_MS=3e5;var WorkPoller=(()=>{
class WorkPoller2{constructor(opts){_WorkPoller_instances.add(this),_WorkPoller_runnerClient.set(this,void 0),_WorkPoller_consumed.set(this,!1),_WorkPoller_controller.
set(this,void 0),_WorkPoller_detachExternal.set(this,void 0),_WorkPoller_autoStop.set(this,void 0),_WorkPoller_drain.set(this,void 0),_WorkPoller_blockMs.set(this,
void 0),_WorkPoller_reclaimOlderThanMs.set(this,void 0),_WorkPoller_requestOpts.set(this,void 0),this.client=opts.client,this.environmentId=opts.environmentId,this.
environmentKey=opts.environmentKey,this.workerId=opts.workerId||defaultWorkerId(),(0,tslib.G)(this,_WorkPoller_runnerClient,copyClientForHelper(opts.client,{authToken:opts.
environmentKey,helper:"environments-work-poller"}),"f"),(0,tslib.G)(this,_WorkPoller_autoStop,opts.autoStop??!0,"f"),(0,tslib.G)(this,_WorkPoller_drain,opts.drain??
!1,"f"),(0,tslib.G)(this,_WorkPoller_blockMs,opts.blockMs===void 0?POLL_BLOCK_MS:opts.blockMs,"f"),(0,tslib.G)(this,_WorkPoller_reclaimOlderThanMs,opts.reclaimOlderThanMs??
null,"f"),(0,tslib.G)(this,_WorkPoller_requestOpts,opts.requestOptions,"f"),(0,tslib.G)(this,_WorkPoller_controller,new AbortController,"f"),(0,tslib.G)(this,_WorkPoller_detachExternal,
(0,abort.Hf)(opts.signal,(0,tslib.g)(this,_WorkPoller_controller,"f")),"f")}get signal(){return(0,tslib.g)(this,_WorkPoller_controller,"f").signal}abort(){(0,tslib.
g)(this,_WorkPoller_controller,"f").abort()}async*[(_WorkPoller_runnerClient=new WeakMap,_WorkPoller_consumed=new WeakMap,_WorkPoller_controller=new WeakMap,_WorkPoller_detachExternal=
new WeakMap,_WorkPoller_autoStop=new WeakMap,_WorkPoller_drain=new WeakMap,_WorkPoller_blockMs=new WeakMap,_WorkPoller_reclaimOlderThanMs=new WeakMap,_WorkPoller_requestOpts=
new WeakMap,_WorkPoller_instances=new WeakSet,Symbol.asyncIterator)](){if((0,tslib.g)(this,_WorkPoller_consumed,"f"))throw new core_error.pJ("Cannot iterate ove\
r a consumed WorkPoller");(0,tslib.G)(this,_WorkPoller_consumed,!0,"f");let callerOtelContext=contextManager().active();const log=(0,utils_log.WG)(this.client);
log.info("poller starting",{component:"work-poller",environment_id:this.environmentId,drain:(0,tslib.g)(this,_WorkPoller_drain,"f"),auto_stop:(0,tslib.g)(this,_WorkPoller_autoStop,
"f")});const delays=new PollDelays(log,this.environmentId);try{for(;!(0,tslib.g)(this,_WorkPoller_controller,"f").signal.aborted;){let work;try{work=(0,check_json.
$)(await(0,tslib.g)(this,_WorkPoller_instances,"m",_WorkPoller_poll).call(this))}catch(e){if((0,tslib.g)(this,_WorkPoller_controller,"f").signal.aborted)return;
await sleep(delays.afterFailedPoll(e),(0,tslib.g)(this,_WorkPoller_controller,"f").signal);continue}if(work==null){if((0,tslib.g)(this,_WorkPoller_drain,"f")){log.
info("queue drained",{component:"work-poller",environment_id:this.environmentId});return}await sleep(delays.afterEmptyPoll(),(0,tslib.g)(this,_WorkPoller_controller,
"f").signal);continue}this._workSpan=guardTracing(this.client,()=>startEnvironmentWorkSpan(this.client,work,callerOtelContext));try{(0,check_json.$)(await inEnvironmentWorkSpan(
this._workSpan,()=>(0,tslib.g)(this,_WorkPoller_instances,"m",_WorkPoller_ack).call(this,work)))}catch(e){(0,tslib.g)(this,_WorkPoller_controller,"f").signal.aborted||
log.warn("ack failed",{work_id:work.id,error:String(e)}),guardTracing(this.client,()=>failEnvironmentWorkSpan(this._workSpan,(0,tslib.g)(this,_WorkPoller_controller,
"f").signal,e)),await sleep(delays.afterFailure(),(0,tslib.g)(this,_WorkPoller_controller,"f").signal);continue}delays.reset(),log.info("claimed work",{component:"\
work-poller",environment_id:this.environmentId,work_id:work.id,work_type:work.data.type});try{yield work,callerOtelContext=contextManager().active()}finally{(0,tslib.
g)(this,_WorkPoller_autoStop,"f")&&await inEnvironmentWorkSpan(this._workSpan,()=>(0,tslib.g)(this,_WorkPoller_instances,"m",_WorkPoller_stop).call(this,work)),
guardTracing(this.client,()=>endEnvironmentWorkSpan(this._workSpan,(0,tslib.g)(this,_WorkPoller_controller,"f").signal))}}}finally{(0,tslib.g)(this,_WorkPoller_detachExternal,
"f").call(this)}}}return _WorkPoller_poll=function(){return(0,tslib.g)(this,_WorkPoller_runnerClient,"f").beta.environments.work.poll(this.environmentId,{"Anthr\
opic-Worker-ID":this.workerId,...(0,tslib.g)(this,_WorkPoller_blockMs,"f")!==null?{block_ms:(0,tslib.g)(this,_WorkPoller_blockMs,"f")}:{},...(0,tslib.g)(this,_WorkPoller_reclaimOlderThanMs,
"f")!==null?{reclaim_older_than_ms:(0,tslib.g)(this,_WorkPoller_reclaimOlderThanMs,"f")}:{}},{headers:(0,tslib.g)(this,_WorkPoller_requestOpts,"f")?.headers,signal:(0,tslib.
g)(this,_WorkPoller_controller,"f").signal})},_WorkPoller_ack=function(work){return(0,tslib.g)(this,_WorkPoller_runnerClient,"f").beta.environments.work.ack(work.
id,{environment_id:work.environment_id},{headers:(0,tslib.g)(this,_WorkPoller_requestOpts,"f")?.headers,timeout:WORK_REQUEST_TIMEOUT_MS,signal:(0,tslib.g)(this,
_WorkPoller_controller,"f").signal})},_WorkPoller_stop=async function(work){const itemClient=copyClientForHelper(this.client,{authToken:sessionsTokenFromSecret(
work.secret)??this.environmentKey,helper:"environments-work-poller"}),options={headers:(0,tslib.g)(this,_WorkPoller_requestOpts,"f")?.headers};await stop(itemClient,
work,options,{force:!0})instanceof core_error.v3&&await stop((0,tslib.g)(this,_WorkPoller_runnerClient,"f"),work,options,{force:!1})},WorkPoller2})();function poller_backoff(attempt){
return(0,backoff.JN)(attempt,POLL_BACKOFF_BASE_MS,POLL_BACKOFF_CAP_MS)}var PollDelays=(()=>{class PollDelays2{constructor(log,environmentId){_PollDelays_log.set(
this,void 0),_PollDelays_environmentId.set(this,void 0),_PollDelays_failures.set(this,0),_PollDelays_idle.set(this,void 0),(0,tslib.G)(this,_PollDelays_log,log,
"f"),(0,tslib.G)(this,_PollDelays_environmentId,environmentId,"f")}afterFailedPoll(error){if((0,backoff.bs)(error))throw(0,tslib.g)(this,_PollDelays_log,"f").error(
"poll failed permanently",{error:String(error)}),error;const delayMs=this.afterFailure();return(0,tslib.g)(this,_PollDelays_log,"f").warn("poll failed, backing \
off",{error:String(error),backoff_ms:delayMs}),delayMs}afterFailure(){var _a2;return poller_backoff((0,tslib.G)(this,_PollDelays_failures,(_a2=(0,tslib.g)(this,
_PollDelays_failures,"f"),++_a2),"f"))+(0,backoff.p$)(0,1e3)}afterEmptyPoll(){(0,tslib.G)(this,_PollDelays_failures,0,"f");const now=performance.now(),fields={component:"\
work-poller",environment_id:(0,tslib.g)(this,_PollDelays_environmentId,"f")};return(0,tslib.g)(this,_PollDelays_idle,"f")?now-(0,tslib.g)(this,_PollDelays_idle,
"f").reportedAt>=IDLE_REPORT_INTERVAL_MS?((0,tslib.g)(this,_PollDelays_idle,"f").reportedAt=now,(0,tslib.g)(this,_PollDelays_log,"f").info(`still polling; idle \
for ${Math.round((now-(0,tslib.g)(this,_PollDelays_idle,"f").since)/1e3)}s`,fields)):(0,tslib.g)(this,_PollDelays_log,"f").debug("poll returned no work",fields):
((0,tslib.G)(this,_PollDelays_idle,{since:now,reportedAt:now},"f"),(0,tslib.g)(this,_PollDelays_log,"f").info("idle; polling for work",fields)),(0,backoff.p$)(1e3,
3e3)}reset(){(0,tslib.G)(this,_PollDelays_failures,0,"f"),(0,tslib.G)(this,_PollDelays_idle,void 0,"f")}}return _PollDelays_log=new WeakMap,_PollDelays_environmentId=
new WeakMap,_PollDelays_failures=new WeakMap,_PollDelays_idle=new WeakMap,PollDelays2})();function defaultWorkerId(){const host=(0,utils_env.s)("HOSTNAME");return host?
`${host}-${(0,uuid.e)()}`:(0,uuid.e)()}var async_queue=__webpack_require__(28100),tools_ToolError=__webpack_require__(57618);const LINE_UNSAFE="\\x00-\\x1f\\x7f-\\x\
9f\\u061c\\u200e\\u200f\\u2028\\u2029\\u202a-\\u202e\\u2066-\\u2069",CONTROL_RE=new RegExp(`[${LINE_UNSAFE}]+`,"g"),LONE_SURROGATE_RE=/[\uD800-\uDFFF]/gu;function sanitize_wellFormed(text){
return text.replace(LONE_SURROGATE_RE,"\uFFFD")}const FIELD_MAX=4096,LOG_MAX=200;function oneLine(text,limit2=FIELD_MAX){return cutPoints(sanitize_wellFormed(text).
replace(CONTROL_RE," ").trim(),limit2)}function logSafe(name){return oneLine(name,LOG_MAX)}function quotedName(name){return logSafe(name).replace(/[' ]+/g," ").
trim()}function sanitize_thrownErrorText(e){return`Error: ${e instanceof Error?e.message:String(e)}`}function errorText(error){return cutPoints(sanitize_wellFormed(
sanitize_thrownErrorText(error)),FIELD_MAX)}function cutPoints(text,limit2){if(text.length<=limit2)return text;let end=0,points=0;for(const ch of text){if(points===
limit2)break;points+=1,end+=ch.length}return text.slice(0,end)}function boundedTabURL(url){const line=oneLine(url,1/0);return cutPoints(line,FIELD_MAX)===line?line:
"\u2026"+cutPoints(line,FIELD_MAX-1)}function errorTextContent(content){return typeof content=="string"?sanitize_wellFormed(content):content.filter(block=>block.
type==="text"&&block.text!=="").map(block=>({...block,text:sanitize_wellFormed(block.text)}))}function toolName(tool){return"name"in tool?tool.name:"mcp_server_\
name"in tool?tool.mcp_server_name:tool.type}function toolErrorContent(e){return e instanceof tools_ToolError.v?e.content:sanitize_thrownErrorText(e)}async function runRunnableTool(tool,rawInput,context2){
try{const input=tool.parse?tool.parse(rawInput):rawInput;return{content:await tool.run(input,context2),isError:!1}}catch(e){return{content:toolErrorContent(e),isError:!0}}}
function checkMaxConcurrentCalls(value){if(value!=null&&!(value>=1))throw new RangeError(`maxConcurrentCalls must be at least 1, or null for no limit (got ${value}\
)`)}function startToolRunnerSpan(client,params,conversationId){if(!client._tracer)return;const hasJSONOutput=params.output_config?.format?.type==="json_schema"||
params.output_format?.type==="json_schema";return client._tracer.startSpan("anthropic.messages.tool_runner",{kind:SpanKind.INTERNAL,attributes:{[ATTR_GEN_AI_OPERATION_NAME]:GEN_AI_OPERATION_NAME_VALUE_INVOKE_AGENT,
[ATTR_GEN_AI_PROVIDER_NAME]:client._genAIProviderName,[ATTR_GEN_AI_REQUEST_MODEL]:params.model,...hasJSONOutput?{[ATTR_GEN_AI_OUTPUT_TYPE]:GEN_AI_OUTPUT_TYPE_VALUE_JSON}:
void 0,...conversationId!=null?{[ATTR_GEN_AI_CONVERSATION_ID]:conversationId}:void 0}})}async function withToolUseSpan(client,tool,toolUse,options,run){const tracer=client.
_tracer;if(!tracer)return run();const{signal,conversationId,sessionID,parentContext=contextManager().active()}=options,description="description"in tool?tool.description:
void 0,attributes={[ATTR_GEN_AI_OPERATION_NAME]:GEN_AI_OPERATION_NAME_VALUE_EXECUTE_TOOL,[ATTR_GEN_AI_PROVIDER_NAME]:client._genAIProviderName,[ATTR_GEN_AI_TOOL_NAME]:toolUse.
name,..."toolset_name"in toolUse&&typeof toolUse.toolset_name=="string"?{[ATTR_ANTHROPIC_TOOLSET_NAME]:toolUse.toolset_name}:void 0,...description?{[ATTR_GEN_AI_TOOL_DESCRIPTION]:description}:
void 0,[ATTR_GEN_AI_TOOL_CALL_ID]:toolUse.id,[ATTR_GEN_AI_TOOL_TYPE]:GEN_AI_TOOL_TYPE_VALUE_FUNCTION,...conversationId!=null?{[ATTR_GEN_AI_CONVERSATION_ID]:conversationId}:
void 0,...sessionID!=null?{"anthropic.session.id":sessionID}:void 0,..."session_thread_id"in toolUse&&toolUse.session_thread_id!=null?{"anthropic.session.thread\
.id":toolUse.session_thread_id}:void 0},operation=toolUse.type==="agent.tool_use"?"anthropic.tool_use":wasCreatedByStainlessHelper(tool)&&tool[SDK_HELPER_SYMBOL]===
"mcpTool"?"anthropic.mcp_tool_use":"anthropic.custom_tool_use",span=guardTracing(client,()=>tracer.startSpan(`${operation} ${toolUse.name}`,{kind:SpanKind.INTERNAL,
attributes},parentContext));if(!span)return run();let result;try{return result=await contextManager().with(trace.setSpan(parentContext,span),run),result}finally{
const succeeded=result!==void 0&&!result.isError,canceled=!succeeded&&signal?.aborted===!0,{contentMode,maxContentBytes}=client.openTelemetry.traces;if(contentMode===
"content"&&span.isRecording())try{setContentAttributes(span,{[ATTR_GEN_AI_TOOL_CALL_ARGUMENTS]:toolUse.input,[ATTR_ANTHROPIC_TOOL_RESULT_CONTENT]:result&&!canceled?
toolResultContentBlocks(result.content):void 0},maxContentBytes)}catch(problem){(0,utils_log.WG)(client).debug("could not record the tool run on its span",problem)}
guardTracing(client,()=>{succeeded?span.setStatus({code:SpanStatusCode.OK}):canceled||setErrorStatus(span,result,"tool_error"),span.end()})}}var _SessionToolRunner_instances,
_SessionToolRunner_consumed,_SessionToolRunner_maxConcurrentCalls,_SessionToolRunner_controller,_SessionToolRunner_detachExternal,_SessionToolRunner_requestOptions,
_SessionToolRunner_closeTools,_SessionRun_instances,_SessionRun_options,_SessionRun_log,_SessionRun_tools,_SessionRun_running,_SessionRun_countdown,_SessionRun_threadSignals,
_SessionRun_stopping,_SessionRun_view,_SessionRun_connected,_SessionRun_reconnectDelayMs,_SessionRun_readAttempts,_SessionRun_handled,_SessionRun_held,_SessionRun_otelContext,
_SessionRun_readConnection,_SessionRun_readStream,_SessionRun_reportIdle,_SessionRun_stop,_SessionRun_actOnView,_SessionRun_runCall,_SessionRun_execute,_SessionRun_callTool,
_SessionRun_post,_SessionRun_yield,_SessionRun_requestOptions,_SessionView_instances,_SessionView_terminated,_SessionView_seenBefore,_SessionView_seenAt,_SessionView_calls,
_SessionView_asyncTools,_SessionView_applyCall,_SessionView_applyResult,_SessionView_applySessionIdle,_SessionView_sendsStatus,_SessionView_applyThreadStatus,_SessionView_applyThreadIdleOrTerminated,
_SessionView_applyListed,_SessionView_callsAmong,_RunningCalls_limit,_RunningCalls_hooks,_RunningCalls_calls,_ThreadSignals_byThread,_IdleCountdown_maxIdleMs,_IdleCountdown_activeAt,
_IdleCountdown_endsAt,_IdleCountdown_timer,_IdleCountdown_connection,_ResultPoster_instances,_ResultPoster_options,_ResultPoster_beganAt,_ResultPoster_attempts,
_ResultPoster_send,_ResultPoster_waitToRetry;const MANAGED_AGENTS_BETA="managed-agents-2026-04-01",STREAM_BACKOFF_START_MS=500,STREAM_BACKOFF_CAP_MS=1e4,TOOL_TIMEOUT_MS=325e3,
TOOL_RETURN_TIMEOUT_MS=5e3,STOPPED_TOOL_TIMEOUT_MS=15e4,REQUEST_TIMEOUT_MS=15e3,REQUEST_TIMEOUT_CAP_MS=24e4,SEND_BACKOFF_START_MS=1e3,SEND_BACKOFF_CAP_MS=3e4,SEND_RETRY_WINDOW_MS=5*
6e4,DRAIN_TIMEOUT_MS=3e4,HISTORY_EVENT_TYPES=["agent.tool_use","agent.custom_tool_use","agent.tool_result","user.tool_result","user.custom_tool_result","user.to\
ol_confirmation","session.status_idle","session.status_running","session.status_rescheduled","session.status_terminated","session.thread_status_running","sessio\
n.thread_status_rescheduled","session.thread_status_idle","session.thread_status_terminated"],DEFAULT_MAX_IDLE_MS=6e4;var SessionToolRunner=(()=>{class SessionToolRunner2{constructor(sessionId,opts){
_SessionToolRunner_instances.add(this),_SessionToolRunner_consumed.set(this,!1),_SessionToolRunner_maxConcurrentCalls.set(this,void 0),_SessionToolRunner_controller.
set(this,new AbortController),_SessionToolRunner_detachExternal.set(this,void 0),_SessionToolRunner_requestOptions.set(this,void 0);const{maxConcurrentCalls=1}=opts;
checkMaxConcurrentCalls(maxConcurrentCalls),this.client=opts.client,this.sessionId=sessionId,this.tools=opts.tools,this.maxIdleMs=opts.maxIdleMs??DEFAULT_MAX_IDLE_MS,
(0,tslib.G)(this,_SessionToolRunner_maxConcurrentCalls,maxConcurrentCalls??1/0,"f"),(0,tslib.G)(this,_SessionToolRunner_detachExternal,(0,abort.Hf)(opts.signal,
(0,tslib.g)(this,_SessionToolRunner_controller,"f")),"f"),(0,tslib.G)(this,_SessionToolRunner_requestOptions,opts.requestOptions,"f")}get signal(){return(0,tslib.
g)(this,_SessionToolRunner_controller,"f").signal}abort(){(0,tslib.g)(this,_SessionToolRunner_controller,"f").abort()}async*[(_SessionToolRunner_consumed=new WeakMap,
_SessionToolRunner_maxConcurrentCalls=new WeakMap,_SessionToolRunner_controller=new WeakMap,_SessionToolRunner_detachExternal=new WeakMap,_SessionToolRunner_requestOptions=
new WeakMap,_SessionToolRunner_instances=new WeakSet,Symbol.asyncIterator)](){if((0,tslib.g)(this,_SessionToolRunner_consumed,"f"))throw new core_error.pJ("Cann\
ot iterate over a consumed SessionToolRunner");(0,tslib.G)(this,_SessionToolRunner_consumed,!0,"f");const results=new async_queue.O,run=new SessionRun({runner:this,
maxConcurrentCalls:(0,tslib.g)(this,_SessionToolRunner_maxConcurrentCalls,"f"),requestOptions:(0,tslib.g)(this,_SessionToolRunner_requestOptions,"f"),results}),
finished=run.readUntilStop().finally(()=>results.close());finished.catch(()=>{});try{for(let next=await results.next();!next.done&&!this.signal.aborted;next=await results.
next())yield next.value;if(run.refusal&&!this.signal.aborted)throw run.refusal}finally{(0,tslib.g)(this,_SessionToolRunner_controller,"f").abort(),(0,tslib.g)(this,
_SessionToolRunner_detachExternal,"f").call(this),await finished.finally(()=>(0,tslib.g)(this,_SessionToolRunner_instances,"m",_SessionToolRunner_closeTools).call(
this))}}}return _SessionToolRunner_closeTools=async function(){for(const tool of this.tools)try{await tool.close?.()}catch(e){sessionLog(this)("warn","tool.clos\
e failed",{tool:toolName(tool),error:String(e)})}},SessionToolRunner2})(),SessionRun=(()=>{class SessionRun2{constructor(options){_SessionRun_instances.add(this),
_SessionRun_options.set(this,void 0),_SessionRun_log.set(this,void 0),_SessionRun_tools.set(this,void 0),_SessionRun_running.set(this,void 0),_SessionRun_countdown.
set(this,void 0),_SessionRun_threadSignals.set(this,new ThreadSignals),_SessionRun_stopping.set(this,new AbortController),_SessionRun_view.set(this,new SessionView),
_SessionRun_connected.set(this,!1),_SessionRun_reconnectDelayMs.set(this,STREAM_BACKOFF_START_MS),_SessionRun_readAttempts.set(this,0),_SessionRun_handled.set(this,
new Set),_SessionRun_held.set(this,new Set),_SessionRun_otelContext.set(this,void 0);const{runner}=options;(0,tslib.G)(this,_SessionRun_options,options,"f"),(0,tslib.
G)(this,_SessionRun_log,sessionLog(runner),"f"),(0,tslib.G)(this,_SessionRun_tools,new Map(runner.tools.map(tool=>[toolName(tool),tool])),"f"),(0,tslib.G)(this,
_SessionRun_running,new RunningCalls(options.maxConcurrentCalls,(0,tslib.g)(this,_SessionRun_stopping,"f").signal,{concurrencyGroupOf:call=>(0,tslib.g)(this,_SessionRun_view,
"f").concurrencyGroupOf(call),afterEach:()=>(0,tslib.g)(this,_SessionRun_instances,"m",_SessionRun_actOnView).call(this),onCrash:()=>(0,tslib.g)(this,_SessionRun_stopping,
"f").abort()}),"f"),(0,tslib.G)(this,_SessionRun_countdown,new IdleCountdown(runner.maxIdleMs),"f"),(0,tslib.G)(this,_SessionRun_otelContext,runner.client._tracer?
contextManager().active():void 0,"f")}async readUntilStop(){(0,tslib.g)(this,_SessionRun_log,"f").call(this,"info","session tool runner starting"),(0,abort.Hf)(
(0,tslib.g)(this,_SessionRun_options,"f").runner.signal,(0,tslib.g)(this,_SessionRun_stopping,"f"));try{for(;!(0,tslib.g)(this,_SessionRun_stopping,"f").signal.
aborted;)await(0,tslib.g)(this,_SessionRun_instances,"m",_SessionRun_readConnection).call(this),await sleep((0,backoff.p$)((0,tslib.g)(this,_SessionRun_reconnectDelayMs,
"f")/2,(0,tslib.g)(this,_SessionRun_reconnectDelayMs,"f")),(0,tslib.g)(this,_SessionRun_stopping,"f").signal),(0,tslib.G)(this,_SessionRun_reconnectDelayMs,Math.
min((0,tslib.g)(this,_SessionRun_reconnectDelayMs,"f")*2,STREAM_BACKOFF_CAP_MS),"f")}finally{(0,tslib.g)(this,_SessionRun_countdown,"f").countFrom(void 0),await(0,tslib.
g)(this,_SessionRun_running,"f").waitForAll().finally(()=>(0,tslib.g)(this,_SessionRun_threadSignals,"f").abortIf(()=>!0))}}}return _SessionRun_options=new WeakMap,
_SessionRun_log=new WeakMap,_SessionRun_tools=new WeakMap,_SessionRun_running=new WeakMap,_SessionRun_countdown=new WeakMap,_SessionRun_threadSignals=new WeakMap,
_SessionRun_stopping=new WeakMap,_SessionRun_view=new WeakMap,_SessionRun_connected=new WeakMap,_SessionRun_reconnectDelayMs=new WeakMap,_SessionRun_readAttempts=
new WeakMap,_SessionRun_handled=new WeakMap,_SessionRun_held=new WeakMap,_SessionRun_otelContext=new WeakMap,_SessionRun_instances=new WeakSet,_SessionRun_readConnection=
async function(){var _a2,_b;const{client,sessionId}=(0,tslib.g)(this,_SessionRun_options,"f").runner,{sessions}=client.beta,connection=new AbortController,detach=(0,abort.
Hf)((0,tslib.g)(this,_SessionRun_stopping,"f").signal,connection),options=(0,tslib.g)(this,_SessionRun_instances,"m",_SessionRun_requestOptions).call(this,connection.
signal),timeoutMs=(0,backoff.JN)(((0,tslib.G)(this,_SessionRun_readAttempts,(_b=(0,tslib.g)(this,_SessionRun_readAttempts,"f"),_a2=_b++,_b),"f"),_a2),REQUEST_TIMEOUT_MS,
REQUEST_TIMEOUT_CAP_MS),inTime=read=>{const timer=setTimeout(()=>connection.abort(),timeoutMs);return read.finally(()=>clearTimeout(timer))};try{const stream=await inTime(
sessions.events.stream(sessionId,{},options)),readsBegan=performance.now(),session=(0,check_json.$)(await inTime(sessions.retrieve(sessionId,{},options))),view=(0,tslib.
g)(this,_SessionRun_view,"f").withoutEvents(session);let page=await inTime(sessions.events.list(sessionId,{limit:1e3,types:HISTORY_EVENT_TYPES},options));for(;page;){
(0,check_json.$)(page.body);for(const ev of page.data)view.apply(ev);page=page.hasNextPage()?await inTime(page.getNextPage()):void 0}if((0,tslib.G)(this,_SessionRun_readAttempts,
0,"f"),view.ended||session.status==="terminated")return(0,tslib.g)(this,_SessionRun_instances,"m",_SessionRun_stop).call(this,"session terminated");session.status!==
"idle"&&(0,tslib.g)(this,_SessionRun_countdown,"f").recordActivity(),(0,tslib.G)(this,_SessionRun_view,view,"f"),(0,tslib.G)(this,_SessionRun_connected,!0,"f"),
(0,tslib.g)(this,_SessionRun_countdown,"f").abortAtEnd(connection),await(0,tslib.g)(this,_SessionRun_instances,"m",_SessionRun_readStream).call(this,stream,readsBegan,
session.status==="idle")}catch(e){(0,backoff.bs)(e)?((0,tslib.g)(this,_SessionRun_log,"f").call(this,"error","reading the session failed permanently",{error:String(
e)}),this.refusal=e,(0,tslib.g)(this,_SessionRun_stopping,"f").abort()):(0,tslib.g)(this,_SessionRun_stopping,"f").signal.aborted||(0,tslib.g)(this,_SessionRun_log,
"f").call(this,"warn","reading the session failed, reconnecting",{error:String(e),backoff_ms:(0,tslib.g)(this,_SessionRun_reconnectDelayMs,"f")})}finally{(0,tslib.
G)(this,_SessionRun_connected,!1,"f"),detach(),connection.abort()}},_SessionRun_readStream=async function(stream,readsBegan,idleWhenRead){if((0,tslib.g)(this,_SessionRun_instances,
"m",_SessionRun_actOnView).call(this),(0,tslib.g)(this,_SessionRun_countdown,"f").endedBy(readsBegan)){const fields={max_idle_ms:(0,tslib.g)(this,_SessionRun_options,
"f").runner.maxIdleMs};return(0,tslib.g)(this,_SessionRun_instances,"m",_SessionRun_stop).call(this,"session idle after its turn ended; stopping",fields)}idleWhenRead&&
(0,tslib.g)(this,_SessionRun_instances,"m",_SessionRun_reportIdle).call(this);for await(const ev of stream){if((0,tslib.G)(this,_SessionRun_reconnectDelayMs,STREAM_BACKOFF_START_MS,
"f"),(0,tslib.g)(this,_SessionRun_view,"f").apply(ev),(0,tslib.g)(this,_SessionRun_view,"f").ended)return(0,tslib.g)(this,_SessionRun_instances,"m",_SessionRun_stop).
call(this,"session terminated");(0,tslib.g)(this,_SessionRun_instances,"m",_SessionRun_actOnView).call(this),ev.type==="session.status_idle"&&(0,tslib.g)(this,_SessionRun_instances,
"m",_SessionRun_reportIdle).call(this)}},_SessionRun_reportIdle=function(){(0,tslib.g)(this,_SessionRun_running,"f").size===0&&(0,tslib.g)(this,_SessionRun_options,
"f").runner._worker?.onIdle()},_SessionRun_stop=function(reason,fields){(0,tslib.g)(this,_SessionRun_log,"f").call(this,"info",reason,fields),(0,tslib.g)(this,_SessionRun_stopping,
"f").abort()},_SessionRun_actOnView=function(){if(!(0,tslib.g)(this,_SessionRun_stopping,"f").signal.aborted){for(const{id,name}of(0,tslib.g)(this,_SessionRun_view,
"f").unconfirmedCalls())(0,tslib.g)(this,_SessionRun_held,"f").has(id)||((0,tslib.g)(this,_SessionRun_held,"f").add(id),(0,tslib.g)(this,_SessionRun_log,"f").call(
this,"info","tool call awaiting confirmation; holding",{tool:name,tool_use_id:id}));for(const{event,confirmation}of(0,tslib.g)(this,_SessionRun_view,"f").allowedOrDeniedCalls()){
if((0,tslib.g)(this,_SessionRun_handled,"f").has(event.id))continue;const tool=(0,tslib.g)(this,_SessionRun_tools,"f").get(event.name);confirmation==="deny"||!tool?
((0,tslib.g)(this,_SessionRun_log,"f").call(this,"info","not executing tool",{tool:event.name,tool_use_id:event.id,confirmation}),(0,tslib.g)(this,_SessionRun_handled,
"f").add(event.id),(0,tslib.g)(this,_SessionRun_instances,"m",_SessionRun_yield).call(this,event,confirmation,void 0)):(0,tslib.g)(this,_SessionRun_connected,"f")&&
!(0,tslib.g)(this,_SessionRun_view,"f").isBehindUnansweredCall(event,(0,tslib.g)(this,_SessionRun_tools,"f"))&&(0,tslib.g)(this,_SessionRun_running,"f").tryStart(
event,signal=>(0,tslib.g)(this,_SessionRun_instances,"m",_SessionRun_runCall).call(this,event,tool,confirmation,signal))}(0,tslib.g)(this,_SessionRun_running,"f").
abortToolsIf(callId=>(0,tslib.g)(this,_SessionRun_view,"f").isResolved(callId)),(0,tslib.g)(this,_SessionRun_threadSignals,"f").abortIf(thread=>(0,tslib.g)(this,
_SessionRun_view,"f").hasTerminated(thread)&&!(0,tslib.g)(this,_SessionRun_running,"f").has(thread)),(0,tslib.g)(this,_SessionRun_countdown,"f").countFrom((0,tslib.
g)(this,_SessionRun_running,"f").size===0?(0,tslib.g)(this,_SessionRun_view,"f").idleSince:void 0)}},_SessionRun_runCall=async function(call,tool,confirmation,signal){
if(await sleep(0),(0,tslib.g)(this,_SessionRun_stopping,"f").signal.aborted||signal.aborted||(0,tslib.g)(this,_SessionRun_handled,"f").has(call.id)||!(0,tslib.g)(
this,_SessionRun_view,"f").isWaitingOn(call.id))return;(0,tslib.g)(this,_SessionRun_handled,"f").add(call.id);const conversationId=(0,tslib.g)(this,_SessionRun_options,
"f").requestOptions?.openTelemetry?.conversationId??threadOf(call)??(0,tslib.g)(this,_SessionRun_view,"f").primaryThreadId,result=await(0,tslib.g)(this,_SessionRun_instances,
"m",_SessionRun_execute).call(this,call,tool,conversationId,signal);(0,tslib.g)(this,_SessionRun_view,"f").hasTerminated(threadOf(call))?((0,tslib.g)(this,_SessionRun_log,
"f").call(this,"info","thread terminated; not posting the result",{tool_use_id:call.id}),(0,tslib.g)(this,_SessionRun_instances,"m",_SessionRun_yield).call(this,
call,confirmation,{result,posted:!1})):(0,tslib.g)(this,_SessionRun_instances,"m",_SessionRun_yield).call(this,call,confirmation,await(0,tslib.g)(this,_SessionRun_instances,
"m",_SessionRun_post).call(this,call,result,conversationId)),(0,tslib.g)(this,_SessionRun_countdown,"f").recordActivity()},_SessionRun_execute=async function(call,tool,conversationId,signal){
const{runner}=(0,tslib.g)(this,_SessionRun_options,"f");(0,tslib.g)(this,_SessionRun_log,"f").call(this,"info","executing tool",{tool:call.name,tool_use_id:call.
id});const spanOptions={signal,conversationId,sessionID:runner.sessionId,parentContext:(0,tslib.g)(this,_SessionRun_otelContext,"f")},{sent,isError}=await withToolUseSpan(
runner.client,tool,call,spanOptions,async()=>{const{content,sent:sent2,isError:isError2}=toSendable(call,await(0,tslib.g)(this,_SessionRun_instances,"m",_SessionRun_callTool).
call(this,tool,call,signal)),recorded=runner.client._tracer?sent2.map((block,i)=>{const original=typeof content=="string"?void 0:content[i];return original&&original.
type!=="text"&&block.type==="text"?original:block}):sent2;return{sent:sent2,content:recorded,isError:isError2}});return buildResultEvent(call,sent,isError)},_SessionRun_callTool=
async function(tool,call,signal){const toolCtrl=new AbortController,waiting=new AbortController,unlink=[(0,abort.Hf)(signal,toolCtrl),(0,abort.Hf)((0,tslib.g)(this,
_SessionRun_stopping,"f").signal,waiting,STOPPED_TOOL_TIMEOUT_MS)];let timedOut=!1;const timer=setTimeout(()=>{timedOut=!signal.aborted,toolCtrl.abort()},TOOL_TIMEOUT_MS),
{sessionId,_worker:worker}=(0,tslib.g)(this,_SessionRun_options,"f").runner,thread=threadOf(call);try{const runContext={toolUse:call,toolUseBlock:call,signal:toolCtrl.
signal,_sessionThread:{key:`${sessionId}/${thread??""}`,signal:(0,tslib.g)(this,_SessionRun_threadSignals,"f").of(thread)}},outcome=await Promise.race([runRunnableTool(
tool,{...call.input},runContext),sleep(TOOL_TIMEOUT_MS+TOOL_RETURN_TIMEOUT_MS,waiting.signal).then(()=>{})]);return!timedOut&&outcome&&!(outcome.isError&&toolCtrl.
signal.aborted)?outcome:(await worker?.onCallStopped(),timedOut?{content:`tool '${call.name}' timed out`,isError:!0}:{content:`tool '${call.name}' was stopped, \
and may have already done some or all of its work`,isError:!0})}finally{clearTimeout(timer),waiting.abort(),unlink.forEach(cleanup=>cleanup())}},_SessionRun_post=
function(call,result,conversationId){const{runner}=(0,tslib.g)(this,_SessionRun_options,"f"),abandoned=new AbortController,unlink=[(0,abort.Hf)(runner.signal,abandoned,
DRAIN_TIMEOUT_MS),(0,abort.Hf)(runner._worker?.leaseLost,abandoned)];return new ResultPoster({call,send:(event,signal)=>{const options={...(0,tslib.g)(this,_SessionRun_instances,
"m",_SessionRun_requestOptions).call(this,signal),openTelemetry:{conversationId}};return runner.client.beta.sessions.events.send(runner.sessionId,{events:[event]},
options)},retryWindowMs:()=>runner._worker?.sendRetryWindowMs()??SEND_RETRY_WINDOW_MS,stopping:(0,tslib.g)(this,_SessionRun_stopping,"f").signal,abandoned:abandoned.
signal,log:(0,tslib.g)(this,_SessionRun_log,"f")}).post(result).finally(()=>unlink.forEach(cleanup=>cleanup()))},_SessionRun_yield=function(event,confirmation,sent){
(0,tslib.g)(this,_SessionRun_options,"f").results.push({event,toolUseId:event.id,name:event.name,isError:sent?.result.is_error===!0,posted:!1,confirmation,...sent})},
_SessionRun_requestOptions=function(signal){const{requestOptions}=(0,tslib.g)(this,_SessionRun_options,"f");return{...requestOptions,headers:buildHeaders([helperHeader(
"session-tool-runner"),requestOptions?.headers]),signal}},SessionRun2})(),SessionView=(()=>{class SessionView2{constructor(seenBefore=new Map,asyncTools=!1){_SessionView_instances.
add(this),this.ended=!1,_SessionView_terminated.set(this,new Map),_SessionView_seenBefore.set(this,void 0),_SessionView_seenAt.set(this,new Map),_SessionView_calls.
set(this,new Map),_SessionView_asyncTools.set(this,void 0),(0,tslib.G)(this,_SessionView_seenBefore,seenBefore,"f"),(0,tslib.G)(this,_SessionView_asyncTools,asyncTools,
"f")}withoutEvents(session){return new SessionView2((0,tslib.g)(this,_SessionView_seenAt,"f"),session.async_tools?.type==="enabled")}isWaitingOn(callId){return(0,tslib.
g)(this,_SessionView_calls,"f").get(callId)?.isWaitedOn()===!0}isResolved(callId){const call=(0,tslib.g)(this,_SessionView_calls,"f").get(callId);return!call||!!call.
threadStopReason&&call.threadStopReason!=="retries_exhausted"}hasTerminated(thread){return(0,tslib.g)(this,_SessionView_terminated,"f").get(thread)??!1}concurrencyGroupOf(event){
const thread=threadOf(event);return!(0,tslib.g)(this,_SessionView_asyncTools,"f")||!(0,tslib.g)(this,_SessionView_instances,"m",_SessionView_sendsStatus).call(this,
thread)?thread:event.type==="agent.custom_tool_use"?event.id:`${thread??""}/${event.name==="edit"?"write":event.name}`}isBehindUnansweredCall(event,tools){const thread=threadOf(
event);if((0,tslib.g)(this,_SessionView_asyncTools,"f")||!(0,tslib.g)(this,_SessionView_instances,"m",_SessionView_sendsStatus).call(this,thread))return!1;const call=(0,tslib.
g)(this,_SessionView_calls,"f").get(event.id);for(const earlier of(0,tslib.g)(this,_SessionView_calls,"f").values()){if(earlier===call)break;if(earlier.isUnanswered(
thread,tools)&&earlier.listedAt>=call.listedAt)return!0}return!1}*allowedOrDeniedCalls(){for(const call of(0,tslib.g)(this,_SessionView_calls,"f").values()){const{
event,confirmation}=call;!event||this.hasTerminated(threadOf(event))||(call.isDenied()?yield{event,confirmation:"deny"}:call.isWaitedOn()&&!call.isUnconfirmed()&&
(yield{event,confirmation}))}}*unconfirmedCalls(){for(const call of(0,tslib.g)(this,_SessionView_calls,"f").values())call.event&&call.isWaitedOn()&&call.isUnconfirmed()&&
(yield call.event)}apply(ev){if(ev.type==="event_start"||ev.type==="event_delta"||(0,tslib.g)(this,_SessionView_seenAt,"f").has(ev.id))return;const seenAt=(0,tslib.
g)(this,_SessionView_seenBefore,"f").get(ev.id)??performance.now();switch((0,tslib.g)(this,_SessionView_seenAt,"f").set(ev.id,seenAt),ev.type){case"agent.tool_u\
se":case"agent.custom_tool_use":return(0,tslib.g)(this,_SessionView_instances,"m",_SessionView_applyCall).call(this,ev);case"user.tool_result":case"agent.tool_r\
esult":return(0,tslib.g)(this,_SessionView_instances,"m",_SessionView_applyResult).call(this,ev.tool_use_id);case"user.custom_tool_result":return(0,tslib.g)(this,
_SessionView_instances,"m",_SessionView_applyResult).call(this,ev.custom_tool_use_id);case"user.tool_confirmation":for(const call of(0,tslib.g)(this,_SessionView_instances,
"m",_SessionView_callsAmong).call(this,[ev.tool_use_id]))call.confirmation??(call.confirmation=ev.result==="allow"?"allow":"deny");return;case"session.status_te\
rminated":case"session.deleted":this.ended=!0;return;case"session.status_idle":return(0,tslib.g)(this,_SessionView_instances,"m",_SessionView_applySessionIdle).
call(this,ev,seenAt);case"session.thread_status_running":case"session.thread_status_rescheduled":return(0,tslib.g)(this,_SessionView_instances,"m",_SessionView_applyThreadStatus).
call(this,ev.session_thread_id,!1);case"session.thread_status_idle":case"session.thread_status_terminated":return(0,tslib.g)(this,_SessionView_instances,"m",_SessionView_applyThreadStatus).
call(this,ev.session_thread_id,ev.type==="session.thread_status_terminated"),(0,tslib.g)(this,_SessionView_instances,"m",_SessionView_applyThreadIdleOrTerminated).
call(this,ev,seenAt);default:ev.type.startsWith("session.status_")&&(this.idleSince=void 0)}}}return _SessionView_terminated=new WeakMap,_SessionView_seenBefore=
new WeakMap,_SessionView_seenAt=new WeakMap,_SessionView_calls=new WeakMap,_SessionView_asyncTools=new WeakMap,_SessionView_instances=new WeakSet,_SessionView_applyCall=
function(ev){const call=(0,tslib.g)(this,_SessionView_calls,"f").get(ev.id)??new TrackedCall;(0,tslib.g)(this,_SessionView_calls,"f").delete(ev.id),(0,tslib.g)(
this,_SessionView_calls,"f").set(ev.id,call),call.event=ev,(threadOf(ev)||ev.evaluated_permission)&&(call.sessionWaits=!0)},_SessionView_applyResult=function(callId){
(0,tslib.g)(this,_SessionView_calls,"f").get(callId)?.isDenied()||(0,tslib.g)(this,_SessionView_calls,"f").delete(callId)},_SessionView_applySessionIdle=function(ev,seenAt){
if(ev.stop_reason.type==="requires_action"){this.idleSince=void 0,(0,tslib.g)(this,_SessionView_instances,"m",_SessionView_applyListed).call(this,ev.stop_reason.
event_ids);return}this.idleSince=seenAt;for(const call of(0,tslib.g)(this,_SessionView_calls,"f").values())call.sessionWaits=ev.stop_reason.type==="retries_exha\
usted"&&call.sessionWaits===!0},_SessionView_sendsStatus=function(thread){return!thread||(0,tslib.g)(this,_SessionView_terminated,"f").has(thread)},_SessionView_applyThreadStatus=
function(thread,terminated){this.primaryThreadId??(this.primaryThreadId=thread),(0,tslib.g)(this,_SessionView_terminated,"f").set(thread,terminated)},_SessionView_applyThreadIdleOrTerminated=
function(ev,seenAt){this.idleSince!==void 0&&(this.idleSince=Math.max(this.idleSince,seenAt));const stopReason=ev.type==="session.thread_status_idle"?ev.stop_reason.
type:ev.type;for(const call of(0,tslib.g)(this,_SessionView_calls,"f").values())call.event?.session_thread_id===ev.session_thread_id&&(call.threadStopReason=stopReason);
if(ev.type==="session.thread_status_idle"&&ev.stop_reason.type==="requires_action")for(const call of(0,tslib.g)(this,_SessionView_instances,"m",_SessionView_applyListed).
call(this,ev.stop_reason.event_ids))call.threadStopReason=void 0},_SessionView_applyListed=function(ids){const calls=[...(0,tslib.g)(this,_SessionView_instances,
"m",_SessionView_callsAmong).call(this,ids)];for(const call of calls)call.sessionWaits=!0,call.listedAt=(0,tslib.g)(this,_SessionView_seenAt,"f").size;return calls},
_SessionView_callsAmong=function*(ids){for(const id of ids){let call=(0,tslib.g)(this,_SessionView_calls,"f").get(id);!call&&!(0,tslib.g)(this,_SessionView_seenAt,
"f").has(id)&&(0,tslib.g)(this,_SessionView_calls,"f").set(id,call=new TrackedCall),call&&(yield call)}},SessionView2})();class TrackedCall{constructor(){this.listedAt=
0}isWaitedOn(){return this.sessionWaits===!0&&!this.threadStopReason}isDenied(){return!!this.event&&(this.event.evaluated_permission==="deny"||this.confirmation===
"deny")}isUnconfirmed(){const permission=this.event?.evaluated_permission??"allow";return!this.confirmation&&permission!=="allow"&&permission!=="deny"}isUnanswered(thread,tools){
return!this.event||threadOf(this.event)!==thread||!tools.has(this.event.name)?!1:!this.isDenied()&&(this.sessionWaits===void 0||this.isWaitedOn()&&this.isUnconfirmed())}}
function threadOf(call){return call.session_thread_id||void 0}var RunningCalls=(()=>{class RunningCalls2{constructor(limit2,abortAll,hooks){_RunningCalls_limit.
set(this,void 0),_RunningCalls_hooks.set(this,void 0),_RunningCalls_calls.set(this,new Map),(0,tslib.G)(this,_RunningCalls_limit,limit2,"f"),(0,tslib.G)(this,_RunningCalls_hooks,
hooks,"f"),abortAll.addEventListener("abort",()=>this.abortToolsIf(()=>!0),{once:!0})}get size(){return(0,tslib.g)(this,_RunningCalls_calls,"f").size}has(thread){
return[...(0,tslib.g)(this,_RunningCalls_calls,"f").keys()].some(call=>threadOf(call)===thread)}tryStart(call,run){if(this.size>=(0,tslib.g)(this,_RunningCalls_limit,
"f"))return;const{concurrencyGroupOf}=(0,tslib.g)(this,_RunningCalls_hooks,"f");if([...(0,tslib.g)(this,_RunningCalls_calls,"f").keys()].some(running=>concurrencyGroupOf(
running)===concurrencyGroupOf(call)))return;const controller=new AbortController,finished=run(controller.signal).then(()=>{(0,tslib.g)(this,_RunningCalls_calls,
"f").delete(call),(0,tslib.g)(this,_RunningCalls_hooks,"f").afterEach()});finished.catch((0,tslib.g)(this,_RunningCalls_hooks,"f").onCrash),(0,tslib.g)(this,_RunningCalls_calls,
"f").set(call,{controller,finished})}abortToolsIf(condition){for(const[call,{controller}]of(0,tslib.g)(this,_RunningCalls_calls,"f"))condition(call.id)&&controller.
abort()}async waitForAll(){const running=[...(0,tslib.g)(this,_RunningCalls_calls,"f").values()].map(({finished})=>finished);await Promise.allSettled(running),await Promise.
all(running)}}return _RunningCalls_limit=new WeakMap,_RunningCalls_hooks=new WeakMap,_RunningCalls_calls=new WeakMap,RunningCalls2})(),ThreadSignals=(()=>{class ThreadSignals2{constructor(){
_ThreadSignals_byThread.set(this,new Map)}of(thread){let controller=(0,tslib.g)(this,_ThreadSignals_byThread,"f").get(thread);return controller||(0,tslib.g)(this,
_ThreadSignals_byThread,"f").set(thread,controller=new AbortController),controller.signal}abortIf(condition){for(const[thread,controller]of(0,tslib.g)(this,_ThreadSignals_byThread,
"f"))condition(thread)&&(controller.abort(),(0,tslib.g)(this,_ThreadSignals_byThread,"f").delete(thread))}}return _ThreadSignals_byThread=new WeakMap,ThreadSignals2})(),
IdleCountdown=(()=>{class IdleCountdown2{constructor(maxIdleMs){_IdleCountdown_maxIdleMs.set(this,void 0),_IdleCountdown_activeAt.set(this,performance.now()),_IdleCountdown_endsAt.
set(this,1/0),_IdleCountdown_timer.set(this,void 0),_IdleCountdown_connection.set(this,void 0),(0,tslib.G)(this,_IdleCountdown_maxIdleMs,maxIdleMs>0?maxIdleMs:1/0,
"f")}abortAtEnd(connection){(0,tslib.G)(this,_IdleCountdown_connection,connection,"f")}recordActivity(){(0,tslib.G)(this,_IdleCountdown_activeAt,performance.now(),
"f")}countFrom(idleSince){clearTimeout((0,tslib.g)(this,_IdleCountdown_timer,"f")),(0,tslib.G)(this,_IdleCountdown_endsAt,Math.max(idleSince??1/0,(0,tslib.g)(this,
_IdleCountdown_activeAt,"f"))+(0,tslib.g)(this,_IdleCountdown_maxIdleMs,"f"),"f"),(0,tslib.g)(this,_IdleCountdown_endsAt,"f")!==1/0&&(0,tslib.G)(this,_IdleCountdown_timer,
setTimeout(()=>(0,tslib.g)(this,_IdleCountdown_connection,"f")?.abort(),Math.max(0,(0,tslib.g)(this,_IdleCountdown_endsAt,"f")-performance.now())),"f")}endedBy(time){
return(0,tslib.g)(this,_IdleCountdown_endsAt,"f")<=time}}return _IdleCountdown_maxIdleMs=new WeakMap,_IdleCountdown_activeAt=new WeakMap,_IdleCountdown_endsAt=new WeakMap,
_IdleCountdown_timer=new WeakMap,_IdleCountdown_connection=new WeakMap,IdleCountdown2})(),ResultPoster=(()=>{class ResultPoster2{constructor(options){_ResultPoster_instances.
add(this),_ResultPoster_options.set(this,void 0),_ResultPoster_beganAt.set(this,performance.now()),_ResultPoster_attempts.set(this,0),(0,tslib.G)(this,_ResultPoster_options,
options,"f")}async post(result){const{call,log}=(0,tslib.g)(this,_ResultPoster_options,"f"),failure=await(0,tslib.g)(this,_ResultPoster_instances,"m",_ResultPoster_send).
call(this,result);if(!failure)return{result,posted:!0};if(failure instanceof core_error.LG&&(failure.status===400||failure.status===413)){const text=`The API re\
fused the result of tool '${call.name}': ${failure.message}`,errorResult=buildResultEvent(call,[{type:"text",text}],!0);if(!await(0,tslib.g)(this,_ResultPoster_instances,
"m",_ResultPoster_send).call(this,errorResult))return{result:errorResult,posted:!0}}return log("error","failed to send tool result",{tool_use_id:call.id}),{result,
posted:!1}}}return _ResultPoster_options=new WeakMap,_ResultPoster_beganAt=new WeakMap,_ResultPoster_attempts=new WeakMap,_ResultPoster_instances=new WeakSet,_ResultPoster_send=
async function(result){var _a2,_b;const{call,send,abandoned,log}=(0,tslib.g)(this,_ResultPoster_options,"f");for(;;){const attempt=((0,tslib.G)(this,_ResultPoster_attempts,
(_b=(0,tslib.g)(this,_ResultPoster_attempts,"f"),_a2=_b++,_b),"f"),_a2);try{const timeoutMs=(0,backoff.JN)(attempt,REQUEST_TIMEOUT_MS,REQUEST_TIMEOUT_CAP_MS);(0,check_json.
$)(await(0,abort.NE)(timeoutMs,signal=>send(result,signal),abandoned));return}catch(e){if(log("warn","tool result send failed",{tool_use_id:call.id,error:String(
e)}),(0,backoff.bs)(e)||!await(0,tslib.g)(this,_ResultPoster_instances,"m",_ResultPoster_waitToRetry).call(this,attempt))return(0,errors.rW)(e)}}},_ResultPoster_waitToRetry=
async function(attempt){const{retryWindowMs,stopping,abandoned}=(0,tslib.g)(this,_ResultPoster_options,"f"),backoffMs=(0,backoff.JN)(attempt,SEND_BACKOFF_START_MS,
SEND_BACKOFF_CAP_MS),delayMs=(0,backoff.p$)(backoffMs/2,backoffMs),retryAt=performance.now()+delayMs;if(await sleep(delayMs,stopping),!stopping.aborted)return!0;
const windowEnd=(0,tslib.g)(this,_ResultPoster_beganAt,"f")+retryWindowMs();return performance.now()>=windowEnd?!1:(await sleep(Math.max(0,Math.min(retryAt,windowEnd)-
performance.now()),abandoned),!abandoned.aborted)},ResultPoster2})();function buildResultEvent(ev,content,isError){return ev.type==="agent.custom_tool_use"?{type:"\
user.custom_tool_result",custom_tool_use_id:ev.id,is_error:isError,content}:{type:"user.tool_result",tool_use_id:ev.id,is_error:isError,content}}function toSendable(call,outcome){
const content=outcome.content??"";try{const sent=toSessionContent(content);return JSON.stringify(sent),{...outcome,content,sent}}catch{const text=`tool '${call.
name}' returned neither a string nor content blocks`;return{content:text,isError:!0,sent:toSessionContent(text)}}}function toSessionContent(content){if(typeof content==
"string")return[{type:"text",text:content||"(no output)"}];const out=content.map(b=>b.type==="text"?{type:"text",text:b.text||"(no output)"}:b.type==="image"||b.
type==="document"?b:b.type==="search_result"?{type:"search_result",source:b.source,title:b.title,content:b.content.map(c=>({type:"text",text:c.text})),citations:{
enabled:b.citations?.enabled??!1}}:{type:"text",text:JSON.stringify(b)});return out.length>0?out:[{type:"text",text:"(no output)"}]}function sessionLog({client,
sessionId}){const logger=(0,utils_log.WG)(client);return(level,message,fields)=>logger[level](message,{component:"session-tool-runner",session_id:sessionId,...fields})}
var _Lease_instances,_Lease_client,_Lease_work,_Lease_requestOptions,_Lease_logger,_Lease_lost,_Lease_heartbeats,_Lease_expiry,_Lease_shutdown,_Lease_lastHeartbeat,
_Lease_ttlMs,_Lease_heartbeatDueAt,_Lease_expiresAt,_Lease_heartbeatUntilEnd,_Lease_extendWhenDue,_Lease_stopIfHeld,_Lease_extend,_Lease_sendHeartbeat,_Lease_recordResponse;
const NO_HEARTBEAT="NO_HEARTBEAT",HEARTBEAT_INTERVAL_MS=3e4,HEARTBEAT_BACKOFF_START_MS=1e3,CLAIM_TIMEOUT_MS=3e5,LAST_HEARTBEAT_TIMEOUT_MS=5e3;var Lease=(()=>{class Lease2{constructor(client,work,requestOptions){
_Lease_instances.add(this),_Lease_client.set(this,void 0),_Lease_work.set(this,void 0),_Lease_requestOptions.set(this,void 0),_Lease_logger.set(this,void 0),_Lease_lost.
set(this,new AbortController),this.lost=(0,tslib.g)(this,_Lease_lost,"f").signal,_Lease_heartbeats.set(this,new AbortController),_Lease_expiry.set(this,void 0),
_Lease_shutdown.set(this,!1),_Lease_lastHeartbeat.set(this,NO_HEARTBEAT),_Lease_ttlMs.set(this,CLAIM_TIMEOUT_MS),_Lease_heartbeatDueAt.set(this,performance.now()),
_Lease_expiresAt.set(this,(0,tslib.g)(this,_Lease_heartbeatDueAt,"f")+(0,tslib.g)(this,_Lease_ttlMs,"f")),(0,tslib.G)(this,_Lease_client,client,"f"),(0,tslib.G)(
this,_Lease_work,work,"f"),(0,tslib.G)(this,_Lease_requestOptions,requestOptions,"f"),(0,tslib.G)(this,_Lease_logger,(0,utils_log.WG)(client),"f")}get ttlMs(){return(0,tslib.
g)(this,_Lease_ttlMs,"f")}async holdDuring(serve,signal){const serving=new AbortController,endGrace=(0,abort.Hf)(serving.signal,(0,tslib.g)(this,_Lease_heartbeats,
"f"),LAST_HEARTBEAT_TIMEOUT_MS),detach=(0,abort.Hf)(signal,serving);let failure;try{if(await(0,tslib.g)(this,_Lease_instances,"m",_Lease_extendWhenDue).call(this,
serving.signal),(0,tslib.g)(this,_Lease_shutdown,"f")||this.lost.aborted||serving.signal.aborted)return;const running=[(0,tslib.g)(this,_Lease_instances,"m",_Lease_heartbeatUntilEnd).
call(this,serving.signal),serve(serving.signal)].map(promise2=>promise2.finally(()=>serving.abort()));failure=(await Promise.allSettled(running)).find(result=>result.
status==="rejected")}finally{detach(),endGrace(),clearTimeout((0,tslib.g)(this,_Lease_expiry,"f")),await(0,tslib.g)(this,_Lease_instances,"m",_Lease_stopIfHeld).
call(this)}if(failure&&this.lost.aborted){const fields={work_id:(0,tslib.g)(this,_Lease_work,"f").id,error:String(failure.reason)};(0,tslib.g)(this,_Lease_logger,
"f").error("work item failed after its lease was lost",fields)}else if(failure)throw failure.reason}}return _Lease_client=new WeakMap,_Lease_work=new WeakMap,_Lease_requestOptions=
new WeakMap,_Lease_logger=new WeakMap,_Lease_lost=new WeakMap,_Lease_heartbeats=new WeakMap,_Lease_expiry=new WeakMap,_Lease_shutdown=new WeakMap,_Lease_lastHeartbeat=
new WeakMap,_Lease_ttlMs=new WeakMap,_Lease_heartbeatDueAt=new WeakMap,_Lease_expiresAt=new WeakMap,_Lease_instances=new WeakSet,_Lease_heartbeatUntilEnd=async function(signal){
for(;!(0,tslib.g)(this,_Lease_shutdown,"f")&&!this.lost.aborted&&!signal.aborted;)await(0,tslib.g)(this,_Lease_instances,"m",_Lease_extendWhenDue).call(this,signal);
const ttlLeft=Math.max(0,(0,tslib.g)(this,_Lease_expiresAt,"f")-performance.now());(0,tslib.g)(this,_Lease_shutdown,"f")||(0,tslib.G)(this,_Lease_expiry,setTimeout(
()=>(0,tslib.g)(this,_Lease_lost,"f").abort(),ttlLeft),"f")},_Lease_extendWhenDue=async function(signal){await sleep(Math.max(0,(0,tslib.g)(this,_Lease_heartbeatDueAt,
"f")-performance.now()),signal),signal.aborted||await(0,tslib.g)(this,_Lease_instances,"m",_Lease_extend).call(this,signal)},_Lease_stopIfHeld=async function(){
if(this.lost.aborted){(0,tslib.g)(this,_Lease_logger,"f").info("lease lost; not stopping the work item",{work_id:(0,tslib.g)(this,_Lease_work,"f").id});return}await stop(
(0,tslib.g)(this,_Lease_client,"f"),(0,tslib.g)(this,_Lease_work,"f"),(0,tslib.g)(this,_Lease_requestOptions,"f"),{force:!0})instanceof core_error.v3&&(0,tslib.
g)(this,_Lease_lost,"f").abort()},_Lease_extend=async function(signal){for(let attempt=0;;attempt++){try{return await(0,tslib.g)(this,_Lease_instances,"m",_Lease_sendHeartbeat).
call(this)}catch(e){const fields={work_id:(0,tslib.g)(this,_Lease_work,"f").id,error:String(e)};if(e instanceof BetaHeartbeatPreconditionFailedError){(0,tslib.g)(
this,_Lease_logger,"f").error("lease lost: heartbeat precondition failed",fields),(0,tslib.g)(this,_Lease_lost,"f").abort();return}if((0,backoff.bs)(e)){if((0,tslib.
g)(this,_Lease_logger,"f").error("permanent heartbeat failure",fields),(0,tslib.g)(this,_Lease_lost,"f").abort(),(0,tslib.g)(this,_Lease_lastHeartbeat,"f")===NO_HEARTBEAT)
throw e;return}(0,tslib.g)(this,_Lease_logger,"f").warn("transient heartbeat failure",fields)}const delayMs=(0,backoff.JN)(attempt,HEARTBEAT_BACKOFF_START_MS,HEARTBEAT_INTERVAL_MS),
retryAt=performance.now()+(0,backoff.p$)(delayMs/2,delayMs);if(await sleep(Math.max(0,Math.min(retryAt,(0,tslib.g)(this,_Lease_expiresAt,"f"))-performance.now()),
signal),signal.aborted)return;if(retryAt>=(0,tslib.g)(this,_Lease_expiresAt,"f")){(0,tslib.g)(this,_Lease_logger,"f").error("lease assumed lost: no heartbeat su\
cceeded in time",{work_id:(0,tslib.g)(this,_Lease_work,"f").id}),(0,tslib.g)(this,_Lease_lost,"f").abort();return}}},_Lease_sendHeartbeat=async function(){const sentAt=performance.
now(),send=signal=>(0,tslib.g)(this,_Lease_client,"f").beta.environments.work.heartbeat((0,tslib.g)(this,_Lease_work,"f").id,{environment_id:(0,tslib.g)(this,_Lease_work,
"f").environment_id,expected_last_heartbeat:(0,tslib.g)(this,_Lease_lastHeartbeat,"f")},{...(0,tslib.g)(this,_Lease_requestOptions,"f"),maxRetries:0,signal}),heartbeat=await(0,abort.
NE)(WORK_REQUEST_TIMEOUT_MS,send,(0,tslib.g)(this,_Lease_heartbeats,"f").signal);(0,tslib.g)(this,_Lease_instances,"m",_Lease_recordResponse).call(this,(0,check_json.
$)(heartbeat),sentAt)},_Lease_recordResponse=function(heartbeat,sentAt){if(!heartbeat.lease_extended){(0,tslib.g)(this,_Lease_logger,"f").info("heartbeat signal\
s shutdown",{work_id:(0,tslib.g)(this,_Lease_work,"f").id,state:heartbeat.state}),(0,tslib.G)(this,_Lease_shutdown,!0,"f");return}(0,tslib.G)(this,_Lease_ttlMs,
heartbeat.ttl_seconds*1e3,"f"),(0,tslib.G)(this,_Lease_heartbeatDueAt,sentAt+Math.min((0,tslib.g)(this,_Lease_ttlMs,"f")/2,HEARTBEAT_INTERVAL_MS),"f"),(0,tslib.
G)(this,_Lease_expiresAt,sentAt+(0,tslib.g)(this,_Lease_ttlMs,"f"),"f"),(0,tslib.G)(this,_Lease_lastHeartbeat,heartbeat.last_heartbeat,"f")},Lease2})(),sync_interval=__webpack_require__(
8264),_EnvironmentWorker_instances,_EnvironmentWorker_maxConcurrentCalls,_EnvironmentWorker_signal,_EnvironmentWorker_handlePolled,_WorkItemRun_instances,_WorkItemRun_options,
_WorkItemRun_sessionId,_WorkItemRun_hasSessionsToken,_WorkItemRun_client,_WorkItemRun_logger,_WorkItemRun_logFields,_WorkItemRun_serveSession,_WorkItemRun_readSession,
_WorkItemRun_memoryStoresFor,_WorkItemRun_runTools,_WorkItemRun_saveAndRemoveMemory,_WorkItemRun_saveWithinTimeout,_BackgroundSaves_controller,_BackgroundSaves_waiting,
_BackgroundSaves_last;function hasMemoryStore(session){return session.resources.some(r=>r.type==="memory_store")}var EnvironmentWorker=(()=>{class EnvironmentWorker2{constructor(opts){
if(_EnvironmentWorker_instances.add(this),_EnvironmentWorker_maxConcurrentCalls.set(this,void 0),_EnvironmentWorker_signal.set(this,void 0),opts.unrestrictedPaths!==
void 0)throw new core_error.pJ("The `unrestrictedPaths` option you passed to EnvironmentWorker (or client.beta.environments.work.worker()) is no longer supporte\
d. The worker's file tools (read, write, edit, glob, grep) are now always confined to `workdir` plus the session's memory folders. Remove `unrestrictedPaths` fr\
om your options; to let the file tools reach any other directory, add it to `AgentToolContext.allowedRoots` from a `tools` factory.");this.client=opts.client,this.
environmentId=opts.environmentId,this.environmentKey=opts.environmentKey,this.tools=opts.tools,this.workdir=opts.workdir??process.cwd(),this.maxFileBytes=opts.maxFileBytes,
this.maxIdleMs=opts.maxIdleMs,checkMaxConcurrentCalls(opts.maxConcurrentCalls),(0,tslib.G)(this,_EnvironmentWorker_maxConcurrentCalls,opts.maxConcurrentCalls,"f"),
opts.memorySyncIntervalMs!=null&&(0,sync_interval.iT)(opts.memorySyncIntervalMs,"memorySyncIntervalMs"),this.memorySyncIntervalMs=opts.memorySyncIntervalMs,this.
memorySyncDeletions=opts.memorySyncDeletions??"enabled",this.workerId=opts.workerId,this.requestOptions=opts.requestOptions,(0,tslib.G)(this,_EnvironmentWorker_signal,
opts.signal,"f")}async run(signal){const{environmentId,environmentKey}=this;if(environmentId===void 0||environmentKey===void 0)throw new core_error.pJ("Environm\
entWorker.run: environmentId and environmentKey are required to poll for work");const externalSignal=signal??(0,tslib.g)(this,_EnvironmentWorker_signal,"f"),poller=new WorkPoller(
{client:this.client,environmentId,environmentKey,...this.workerId!==void 0?{workerId:this.workerId}:{},...externalSignal?{signal:externalSignal}:{},...this.requestOptions!==
void 0?{requestOptions:this.requestOptions}:{},autoStop:!1});for await(const work of poller){const workSpan=poller._workSpan;try{await withEnvironmentWorkSpan(this.
client,workSpan,poller.signal,()=>(0,tslib.g)(this,_EnvironmentWorker_instances,"m",_EnvironmentWorker_handlePolled).call(this,work,poller))}catch(e){(0,utils_log.
WG)(this.client).error("work item failed",{work_id:work.id,error:String(e)})}}}async handleItem(opts){const workId=opts?.workId||(0,utils_env.s)("ANTHROPIC_WORK\
_ID"),environmentId=opts?.environmentId||(0,utils_env.s)("ANTHROPIC_ENVIRONMENT_ID"),sessionId=opts?.sessionId||(0,utils_env.s)("ANTHROPIC_SESSION_ID"),environmentKey=opts?.
environmentKey||this.environmentKey||(0,utils_env.s)("ANTHROPIC_ENVIRONMENT_KEY"),workSecret=opts?.workSecret||(0,utils_env.s)("ANTHROPIC_WORK_SECRET")||null;if(!workId)
throw new core_error.pJ("handleItem: workId is required \u2014 pass it or set ANTHROPIC_WORK_ID");if(!environmentId)throw new core_error.pJ("handleItem: environ\
mentId is required \u2014 pass it or set ANTHROPIC_ENVIRONMENT_ID");if(!sessionId)throw new core_error.pJ("handleItem: sessionId is required \u2014 pass it or set AN\
THROPIC_SESSION_ID");if(!environmentKey&&!workSecret)throw new core_error.pJ("handleItem: environmentKey is required when there is no work secret \u2014 pass it, con\
struct the worker with it, or set ANTHROPIC_ENVIRONMENT_KEY");const work={id:workId,environment_id:environmentId,secret:workSecret,data:{type:"session",id:sessionId}};
await new WorkItemRun({worker:this,maxConcurrentCalls:(0,tslib.g)(this,_EnvironmentWorker_maxConcurrentCalls,"f"),work,environmentKey,signal:opts?.signal??(0,tslib.
g)(this,_EnvironmentWorker_signal,"f")}).handle()}}return _EnvironmentWorker_maxConcurrentCalls=new WeakMap,_EnvironmentWorker_signal=new WeakMap,_EnvironmentWorker_instances=
new WeakSet,_EnvironmentWorker_handlePolled=async function(work,poller){const itemRun=new WorkItemRun({worker:this,maxConcurrentCalls:(0,tslib.g)(this,_EnvironmentWorker_maxConcurrentCalls,
"f"),work,environmentKey:poller.environmentKey,signal:poller.signal});try{await itemRun.handle()}finally{itemRun.lease.lost.aborted&&guardTracing(this.client,()=>poller.
_workSpan?.end())}},EnvironmentWorker2})();const READ_BACKOFF_START_MS=1e3,READ_BACKOFF_CAP_MS=8e3;var WorkItemRun=(()=>{class WorkItemRun2{constructor(options){
_WorkItemRun_instances.add(this),_WorkItemRun_options.set(this,void 0),_WorkItemRun_sessionId.set(this,void 0),_WorkItemRun_hasSessionsToken.set(this,void 0),_WorkItemRun_client.
set(this,void 0),_WorkItemRun_logger.set(this,void 0),_WorkItemRun_logFields.set(this,void 0);const{worker,work,environmentKey}=options,sessionsToken=sessionsTokenFromSecret(
work.secret),itemCredential=sessionsToken??environmentKey;if(itemCredential===void 0)throw new core_error.pJ("the work secret carries no sessions token and no e\
nvironment key is set \u2014 provide a work secret whose payload carries a sessions token, or provide the environment key");(0,tslib.G)(this,_WorkItemRun_logger,
(0,utils_log.WG)(worker.client),"f"),work.secret&&sessionsToken===null&&(0,tslib.g)(this,_WorkItemRun_logger,"f").warn("work item carried a secret payload but n\
o sessions token could be extracted; falling back to the environment key",{work_id:work.id}),(0,tslib.G)(this,_WorkItemRun_options,options,"f"),(0,tslib.G)(this,
_WorkItemRun_sessionId,work.data.type==="session"?work.data.id:void 0,"f"),(0,tslib.G)(this,_WorkItemRun_hasSessionsToken,sessionsToken!==null,"f");const scoped=copyClientForHelper(
worker.client,{authToken:itemCredential,helper:"environments-worker"});(0,tslib.G)(this,_WorkItemRun_client,scoped.withOptions({defaultHeaders:buildHeaders([scoped.
_options.defaultHeaders,worker.requestOptions?.headers])}),"f"),(0,tslib.G)(this,_WorkItemRun_logFields,{session_id:(0,tslib.g)(this,_WorkItemRun_sessionId,"f"),
work_id:work.id},"f"),this.lease=new Lease((0,tslib.g)(this,_WorkItemRun_client,"f"),work,worker.requestOptions)}async handle(){await this.lease.holdDuring(stopSignal=>(0,tslib.
g)(this,_WorkItemRun_instances,"m",_WorkItemRun_serveSession).call(this,stopSignal),(0,tslib.g)(this,_WorkItemRun_options,"f").signal)}}return _WorkItemRun_options=
new WeakMap,_WorkItemRun_sessionId=new WeakMap,_WorkItemRun_hasSessionsToken=new WeakMap,_WorkItemRun_client=new WeakMap,_WorkItemRun_logger=new WeakMap,_WorkItemRun_logFields=
new WeakMap,_WorkItemRun_instances=new WeakSet,_WorkItemRun_serveSession=async function(stopSignal){const{worker}=(0,tslib.g)(this,_WorkItemRun_options,"f"),sessionId=(0,tslib.
g)(this,_WorkItemRun_sessionId,"f");if(sessionId===void 0){(0,tslib.g)(this,_WorkItemRun_logger,"f").info("skipping a work item that is not for a session",(0,tslib.
g)(this,_WorkItemRun_logFields,"f"));return}const toolset=await Promise.all([__webpack_require__.e(9048),__webpack_require__.e(5071)]).then(__webpack_require__.
bind(__webpack_require__,95071));let cleanupSkills=async()=>{},memory,cleanEnd=!1;try{const session=await(0,tslib.g)(this,_WorkItemRun_instances,"m",_WorkItemRun_readSession).
call(this,sessionId,stopSignal);if(session.status==="terminated"){(0,tslib.g)(this,_WorkItemRun_logger,"f").info("skipping the work item of a terminated session",
(0,tslib.g)(this,_WorkItemRun_logFields,"f"));return}const ctx={workdir:worker.workdir,client:(0,tslib.g)(this,_WorkItemRun_client,"f"),session,...worker.maxFileBytes!==
void 0?{maxFileBytes:worker.maxFileBytes}:{}};if(memory=(0,tslib.g)(this,_WorkItemRun_instances,"m",_WorkItemRun_memoryStoresFor).call(this,session,toolset),memory){
await memory.download(session,stopSignal);const{path:path2}=await __webpack_require__.e(168).then(__webpack_require__.bind(__webpack_require__,20168)),workdir=path2.
resolve(worker.workdir)+path2.sep;ctx.allowedRoots=memory.roots.filter(root=>!root.startsWith(workdir)),ctx.readOnlyRoots=memory.readOnlyRoots}try{cleanupSkills=
await toolset.setupSkills(ctx,stopSignal)}catch(e){(0,tslib.g)(this,_WorkItemRun_logger,"f").warn("skill setup failed",{...(0,tslib.g)(this,_WorkItemRun_logFields,
"f"),error:String(e)})}if(stopSignal.aborted)return;await(0,tslib.g)(this,_WorkItemRun_instances,"m",_WorkItemRun_runTools).call(this,sessionId,ctx,memory,toolset,
stopSignal),cleanEnd=!stopSignal.aborted}catch(e){if(!stopSignal.aborted)throw e;(0,tslib.g)(this,_WorkItemRun_logger,"f").info("work item interrupted",{...(0,tslib.
g)(this,_WorkItemRun_logFields,"f"),error:String(e)})}finally{await cleanupSkills(),memory&&await(0,tslib.g)(this,_WorkItemRun_instances,"m",_WorkItemRun_saveAndRemoveMemory).
call(this,memory,cleanEnd,toolset)}},_WorkItemRun_readSession=async function(sessionId,signal){const read=signal2=>(0,tslib.g)(this,_WorkItemRun_client,"f").beta.
sessions.retrieve(sessionId,{},{...(0,tslib.g)(this,_WorkItemRun_options,"f").worker.requestOptions,signal:signal2});for(let attempt=0;;attempt++){try{return(0,check_json.
$)(await(0,abort.NE)(WORK_REQUEST_TIMEOUT_MS,read,signal))}catch(e){if((0,backoff.bs)(e)||signal.aborted)throw e}const delayMs=(0,backoff.JN)(attempt,READ_BACKOFF_START_MS,
READ_BACKOFF_CAP_MS);await sleep((0,backoff.p$)(delayMs/2,delayMs),signal)}},_WorkItemRun_memoryStoresFor=function(session,toolset){const{worker,work}=(0,tslib.
g)(this,_WorkItemRun_options,"f");if(worker.memorySyncIntervalMs!==null){if(!(0,tslib.g)(this,_WorkItemRun_hasSessionsToken,"f")){if(!hasMemoryStore(session))return;
throw new toolset.SessionMemoryError(`cannot mount the session's memories: the work item carried no sessions token (work_id=${work.id}, session_id=${(0,tslib.g)(
this,_WorkItemRun_sessionId,"f")}); the memory endpoints reject the environment key, so the poller must issue a per-item \`secret\` carrying \`sessions_token\`, or \
set \`memorySyncIntervalMs: null\` to run without memory`)}return new toolset.SessionMemoryStores((0,tslib.g)(this,_WorkItemRun_client,"f"),{workdir:worker.workdir,
...worker.memorySyncIntervalMs!==void 0?{syncIntervalMs:worker.memorySyncIntervalMs}:{},syncDeletions:worker.memorySyncDeletions})}},_WorkItemRun_runTools=async function(sessionId,ctx,memory,{
MEMORY_FLUSH_TIMEOUT_MS,betaAgentToolset20260401},stopSignal){const{worker,maxConcurrentCalls}=(0,tslib.g)(this,_WorkItemRun_options,"f"),saves=new BackgroundSaves(
stopSignal);if(memory){const inTurn=saves.inTurn.bind(saves);ctx._writeMemoryFile=(file,content,opts)=>memory.writeFile(file,content,{...opts,inTurn}),ctx._saveMemoryFiles=
signal=>memory.saveChangedFiles({signal,inTurn})}const tools=worker.tools??betaAgentToolset20260401,runner=new SessionToolRunner(sessionId,{client:(0,tslib.g)(this,
_WorkItemRun_client,"f"),tools:typeof tools=="function"?tools(ctx):tools,...worker.maxIdleMs!==void 0?{maxIdleMs:worker.maxIdleMs}:{},...maxConcurrentCalls!==void 0?
{maxConcurrentCalls}:{},...worker.requestOptions!==void 0?{requestOptions:worker.requestOptions}:{},signal:stopSignal}),sync=async serving=>memory?.syncIfDue(serving),
flush=serving=>(0,abort.NE)(MEMORY_FLUSH_TIMEOUT_MS,async deadline=>{const stop2=new AbortController,unlink=[(0,abort.Hf)(serving,stop2),(0,abort.Hf)(deadline,stop2)];
await memory?.flushWrites(stop2.signal,deadline);for(const cleanup of unlink)cleanup()});runner._worker={sendRetryWindowMs:()=>this.lease.ttlMs,leaseLost:this.lease.
lost,onIdle:()=>saves.add(flush),onCallStopped:async()=>memory?.restoreMissing()};try{for await(const _ of runner)saves.add(sync)}finally{await saves.interrupt()}},
_WorkItemRun_saveAndRemoveMemory=async function(memory,cleanEnd,{MEMORY_FLUSH_TIMEOUT_MS}){cleanEnd&&await(0,tslib.g)(this,_WorkItemRun_instances,"m",_WorkItemRun_saveWithinTimeout).
call(this,signal=>memory.finish(signal),MEMORY_FLUSH_TIMEOUT_MS,{name:"final memory sync",ifCutOff:"the flush that follows still uploads changed files"}),await(0,tslib.
g)(this,_WorkItemRun_instances,"m",_WorkItemRun_saveWithinTimeout).call(this,signal=>memory.flushWrites(signal),MEMORY_FLUSH_TIMEOUT_MS,{name:"memory flush",ifCutOff:"\
changed files it had not uploaded yet are not saved"}),await memory.dispose()},_WorkItemRun_saveWithinTimeout=async function(save,timeoutMs,{name,ifCutOff}){await(0,abort.
NE)(timeoutMs,async signal=>{await save(signal),signal.aborted&&(0,tslib.g)(this,_WorkItemRun_logger,"f").warn(`${name} cut off after ${timeoutMs}ms; ${ifCutOff}`,
(0,tslib.g)(this,_WorkItemRun_logFields,"f"))})},WorkItemRun2})(),BackgroundSaves=(()=>{class BackgroundSaves2{constructor(stopSignal){_BackgroundSaves_controller.
set(this,new AbortController),_BackgroundSaves_waiting.set(this,new Set),_BackgroundSaves_last.set(this,Promise.resolve()),(0,abort.Hf)(stopSignal,(0,tslib.g)(this,
_BackgroundSaves_controller,"f"))}add(save){(0,tslib.g)(this,_BackgroundSaves_waiting,"f").has(save)||((0,tslib.g)(this,_BackgroundSaves_waiting,"f").add(save),
(0,tslib.G)(this,_BackgroundSaves_last,(0,tslib.g)(this,_BackgroundSaves_last,"f").then(async()=>{(0,tslib.g)(this,_BackgroundSaves_waiting,"f").delete(save),(0,tslib.
g)(this,_BackgroundSaves_controller,"f").signal.aborted||await save((0,tslib.g)(this,_BackgroundSaves_controller,"f").signal)}),"f"))}inTurn(work,signal){const earlier=(0,tslib.
g)(this,_BackgroundSaves_last,"f"),done=(0,abort.Cd)(earlier,signal).then(()=>(signal.throwIfAborted(),work()));return(0,tslib.G)(this,_BackgroundSaves_last,earlier.
then(()=>done.catch(()=>{})),"f"),done}async interrupt(){(0,tslib.g)(this,_BackgroundSaves_controller,"f").abort(),await(0,tslib.g)(this,_BackgroundSaves_last,"\
f")}}return _BackgroundSaves_controller=new WeakMap,_BackgroundSaves_waiting=new WeakMap,_BackgroundSaves_last=new WeakMap,BackgroundSaves2})(),BetaHeartbeatPreconditionFailedError=(()=>{
class BetaHeartbeatPreconditionFailedError2 extends core_error.k9{}return BetaHeartbeatPreconditionFailedError2._errorName="BetaHeartbeatPreconditionFailedError",
BetaHeartbeatPreconditionFailedError2})(),Work=(()=>{class Work2 extends APIResource{retrieve(workID,params,options){const{environment_id,betas,workspace_id}=params;
return this._client.get(path`/v1/environments/${environment_id}/work/${workID}`,{...options,headers:buildHeaders([{"anthropic-beta":[...betas??[],"managed-agent\
s-2026-04-01"].toString(),...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__qualifiers:{beta:"true"},__sensitiveProperties:[
["secret"]],__span:startAPICallSpan(this._client,"anthropic.environments.work.retrieve",options,{route:"/v1/environments/{environment_id}/work/{work_id}",attributes:{
"anthropic.environment.id":environment_id,"anthropic.environment.work.id":workID}})})}update(workID,params,options){const{environment_id,betas,workspace_id,...body}=params;
return this._client.post(path`/v1/environments/${environment_id}/work/${workID}`,{body,...options,headers:buildHeaders([{"anthropic-beta":[...betas??[],"managed\
-agents-2026-04-01"].toString(),...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__qualifiers:{beta:"true"},__sensitiveProperties:[
["secret"]],__span:startAPICallSpan(this._client,"anthropic.environments.work.update",options,{route:"/v1/environments/{environment_id}/work/{work_id}",attributes:{
"anthropic.environment.id":environment_id,"anthropic.environment.work.id":workID}})})}list(environmentID,params={},options){const{betas,...query}=params??{};return this.
_client.getAPIList(path`/v1/environments/${environmentID}/work`,PageCursor,{query,...options,headers:buildHeaders([{"anthropic-beta":[...betas??[],"managed-agen\
ts-2026-04-01"].toString()},options?.headers]),__qualifiers:{beta:"true"},__sensitiveProperties:[["data","secret"]],__span:startAPICallSpan(this._client,"anthro\
pic.environments.work.list",options,{route:"/v1/environments/{environment_id}/work",queryParams:["limit","page"],attributes:{"anthropic.environment.id":environmentID}})})}ack(workID,params,options){
const{environment_id,betas}=params;return this._client.post(path`/v1/environments/${environment_id}/work/${workID}/ack`,{...options,headers:buildHeaders([{"anth\
ropic-beta":[...betas??[],"managed-agents-2026-04-01"].toString()},options?.headers]),__qualifiers:{beta:"true"},__sensitiveProperties:[["secret"]],__span:startAPICallSpan(
this._client,"anthropic.environments.work.ack",options,{route:"/v1/environments/{environment_id}/work/{work_id}/ack",attributes:{"anthropic.environment.id":environment_id,
"anthropic.environment.work.id":workID}})})}heartbeat(workID,params,options){const{environment_id,desired_ttl_seconds,expected_last_heartbeat,betas}=params;return this.
_client.post(path`/v1/environments/${environment_id}/work/${workID}/heartbeat`,{query:{desired_ttl_seconds,expected_last_heartbeat},...options,headers:buildHeaders(
[{"anthropic-beta":[...betas??[],"managed-agents-2026-04-01"].toString()},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"an\
thropic.environments.work.heartbeat",options,{route:"/v1/environments/{environment_id}/work/{work_id}/heartbeat",queryParams:["desired_ttl_seconds","expected_la\
st_heartbeat"],attributes:{"anthropic.environment.id":environment_id,"anthropic.environment.work.id":workID}})})}poll(environmentID,params={},options){const{betas,
"Anthropic-Worker-ID":anthropicWorkerID,...query}=params??{};return this._client.get(path`/v1/environments/${environmentID}/work/poll`,{query,...options,headers:buildHeaders(
[{"anthropic-beta":[...betas??[],"managed-agents-2026-04-01"].toString(),...anthropicWorkerID!=null?{"Anthropic-Worker-ID":anthropicWorkerID}:void 0},options?.headers]),
__qualifiers:{beta:"true"},__sensitiveProperties:[["secret"]],__span:startAPICallSpan(this._client,"anthropic.environments.work.poll",options,{route:"/v1/enviro\
nments/{environment_id}/work/poll",queryParams:["block_ms","reclaim_older_than_ms"],attributes:{"anthropic.environment.id":environmentID}})})}stats(environmentID,params={},options){
const{betas,workspace_id}=params??{};return this._client.get(path`/v1/environments/${environmentID}/work/stats`,{...options,headers:buildHeaders([{"anthropic-be\
ta":[...betas??[],"managed-agents-2026-04-01"].toString(),...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__qualifiers:{
beta:"true"},__span:startAPICallSpan(this._client,"anthropic.environments.work.stats",options,{route:"/v1/environments/{environment_id}/work/stats",attributes:{
"anthropic.environment.id":environmentID}})})}stop(workID,params,options){const{environment_id,betas,workspace_id,...body}=params;return this._client.post(path`/v1/environments/${environment_id}/work/${workID}/stop`,
{body,...options,headers:buildHeaders([{"anthropic-beta":[...betas??[],"managed-agents-2026-04-01"].toString(),...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:
void 0},options?.headers]),__qualifiers:{beta:"true"},__sensitiveProperties:[["secret"]],__span:startAPICallSpan(this._client,"anthropic.environments.work.stop",
options,{route:"/v1/environments/{environment_id}/work/{work_id}/stop",attributes:{"anthropic.environment.id":environment_id,"anthropic.environment.work.id":workID}})})}poller(opts){
return new WorkPoller({...opts,client:this._client})}worker(opts){return new EnvironmentWorker({...opts,client:this._client})}}return Work2.BetaHeartbeatPreconditionFailedError=
BetaHeartbeatPreconditionFailedError,Work2.WorkPoller=WorkPoller,Work2.EnvironmentWorker=EnvironmentWorker,Work2})(),BetaEnvironmentArchivedError=(()=>{class BetaEnvironmentArchivedError2 extends core_error.
v7{}return BetaEnvironmentArchivedError2._errorName="BetaEnvironmentArchivedError",BetaEnvironmentArchivedError2})(),BetaInvalidConfigTypeChangeError=(()=>{class BetaInvalidConfigTypeChangeError2 extends core_error.
v7{}return BetaInvalidConfigTypeChangeError2._errorName="BetaInvalidConfigTypeChangeError",BetaInvalidConfigTypeChangeError2})(),BetaInvalidMetadataError=(()=>{
class BetaInvalidMetadataError2 extends core_error.v7{}return BetaInvalidMetadataError2._errorName="BetaInvalidMetadataError",BetaInvalidMetadataError2})(),BetaEnvironmentCreateDisabledError=(()=>{
class BetaEnvironmentCreateDisabledError2 extends core_error.Ll{}return BetaEnvironmentCreateDisabledError2._errorName="BetaEnvironmentCreateDisabledError",BetaEnvironmentCreateDisabledError2})(),
BetaEnvironmentUpdateDisabledError=(()=>{class BetaEnvironmentUpdateDisabledError2 extends core_error.Ll{}return BetaEnvironmentUpdateDisabledError2._errorName=
"BetaEnvironmentUpdateDisabledError",BetaEnvironmentUpdateDisabledError2})(),BetaEnvironmentNotFoundError=(()=>{class BetaEnvironmentNotFoundError2 extends core_error.
m_{}return BetaEnvironmentNotFoundError2._errorName="BetaEnvironmentNotFoundError",BetaEnvironmentNotFoundError2})(),Environments=(()=>{class Environments2 extends APIResource{constructor(){
super(...arguments),this.work=new Work(this._client)}create(params,options){const{betas,workspace_id,...body}=params;return this._client.post("/v1/environments",
{body,...options,headers:buildHeaders([{"anthropic-beta":[...betas??[],"managed-agents-2026-04-01"].toString(),...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:
void 0},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthropic.environments.create",options,{route:"/v1/environments",createdIDAttribute:"\
anthropic.environment.id"})})}retrieve(environmentID,params={},options){const{betas,workspace_id}=params??{};return this._client.get(path`/v1/environments/${environmentID}`,
{...options,headers:buildHeaders([{"anthropic-beta":[...betas??[],"managed-agents-2026-04-01"].toString(),...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:
void 0},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthropic.environments.retrieve",options,{route:"/v1/environments/{e\
nvironment_id}",attributes:{"anthropic.environment.id":environmentID}})})}update(environmentID,params,options){const{betas,workspace_id,...body}=params;return this.
_client.post(path`/v1/environments/${environmentID}`,{body,...options,headers:buildHeaders([{"anthropic-beta":[...betas??[],"managed-agents-2026-04-01"].toString(),
...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthro\
pic.environments.update",options,{route:"/v1/environments/{environment_id}",attributes:{"anthropic.environment.id":environmentID}})})}list(params={},options){const{
betas,workspace_id,...query}=params??{};return this._client.getAPIList("/v1/environments",PageCursor,{query,...options,headers:buildHeaders([{"anthropic-beta":[
...betas??[],"managed-agents-2026-04-01"].toString(),...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__qualifiers:{beta:"\
true"},__span:startAPICallSpan(this._client,"anthropic.environments.list",options,{route:"/v1/environments",queryParams:["include_archived","limit","page"]})})}delete(environmentID,params={},options){
const{betas,workspace_id}=params??{};return this._client.delete(path`/v1/environments/${environmentID}`,{...options,headers:buildHeaders([{"anthropic-beta":[...betas??
[],"managed-agents-2026-04-01"].toString(),...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(
this._client,"anthropic.environments.delete",options,{route:"/v1/environments/{environment_id}",attributes:{"anthropic.environment.id":environmentID}})})}archive(environmentID,params={},options){
const{betas,workspace_id}=params??{};return this._client.post(path`/v1/environments/${environmentID}/archive`,{...options,headers:buildHeaders([{"anthropic-beta":[
...betas??[],"managed-agents-2026-04-01"].toString(),...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__qualifiers:{beta:"\
true"},__span:startAPICallSpan(this._client,"anthropic.environments.archive",options,{route:"/v1/environments/{environment_id}/archive",attributes:{"anthropic.e\
nvironment.id":environmentID}})})}}return Environments2.BetaEnvironmentArchivedError=BetaEnvironmentArchivedError,Environments2.BetaInvalidConfigTypeChangeError=
BetaInvalidConfigTypeChangeError,Environments2.BetaInvalidMetadataError=BetaInvalidMetadataError,Environments2.BetaEnvironmentCreateDisabledError=BetaEnvironmentCreateDisabledError,
Environments2.BetaEnvironmentUpdateDisabledError=BetaEnvironmentUpdateDisabledError,Environments2.BetaEnvironmentNotFoundError=BetaEnvironmentNotFoundError,Environments2.
Work=Work,Environments2.BetaHeartbeatPreconditionFailedError=BetaHeartbeatPreconditionFailedError,Environments2})();class Memories extends APIResource{create(memoryStoreID,params,options){
const{view,betas,workspace_id,...body}=params;return this._client.post(path`/v1/memory_stores/${memoryStoreID}/memories`,{query:{view},body,...options,headers:buildHeaders(
[{"anthropic-beta":[...betas??[],"agent-memory-2026-07-22"].toString(),...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),
__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthropic.memory_stores.memories.create",options,{route:"/v1/memory_stores/{memory_store_id}/me\
mories",queryParams:["view"],attributes:{"gen_ai.memory.store.id":memoryStoreID},createdIDAttribute:"gen_ai.memory.record.id"})})}retrieve(memoryID,params,options){
const{memory_store_id,betas,workspace_id,...query}=params;return this._client.get(path`/v1/memory_stores/${memory_store_id}/memories/${memoryID}`,{query,...options,
headers:buildHeaders([{"anthropic-beta":[...betas??[],"agent-memory-2026-07-22"].toString(),...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:void 0},
options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthropic.memory_stores.memories.retrieve",options,{route:"/v1/memory_stores\
/{memory_store_id}/memories/{memory_id}",queryParams:["view"],attributes:{"gen_ai.memory.store.id":memory_store_id,"gen_ai.memory.record.id":memoryID}})})}update(memoryID,params,options){
const{memory_store_id,view,betas,workspace_id,...body}=params;return this._client.post(path`/v1/memory_stores/${memory_store_id}/memories/${memoryID}`,{query:{view},
body,...options,headers:buildHeaders([{"anthropic-beta":[...betas??[],"agent-memory-2026-07-22"].toString(),...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:
void 0},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthropic.memory_stores.memories.update",options,{route:"/v1/memory_\
stores/{memory_store_id}/memories/{memory_id}",queryParams:["view"],attributes:{"gen_ai.memory.store.id":memory_store_id,"gen_ai.memory.record.id":memoryID}})})}list(memoryStoreID,params={},options){
const{betas,workspace_id,...query}=params??{};return this._client.getAPIList(path`/v1/memory_stores/${memoryStoreID}/memories`,PageCursor,{query,...options,headers:buildHeaders(
[{"anthropic-beta":[...betas??[],"agent-memory-2026-07-22"].toString(),...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),
__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthropic.memory_stores.memories.list",options,{route:"/v1/memory_stores/{memory_store_id}/memo\
ries",queryParams:["depth","limit","page","path_prefix","view"],contentQueryParams:["page"],attributes:{"gen_ai.memory.store.id":memoryStoreID}})})}delete(memoryID,params,options){
const{memory_store_id,expected_content_sha256,betas,workspace_id}=params;return this._client.delete(path`/v1/memory_stores/${memory_store_id}/memories/${memoryID}`,
{query:{expected_content_sha256},...options,headers:buildHeaders([{"anthropic-beta":[...betas??[],"agent-memory-2026-07-22"].toString(),...workspace_id!=null?{"\
anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthropic.memory_stores.memori\
es.delete",options,{route:"/v1/memory_stores/{memory_store_id}/memories/{memory_id}",queryParams:["expected_content_sha256"],attributes:{"gen_ai.memory.store.id":memory_store_id,
"gen_ai.memory.record.id":memoryID}})})}}class MemoryVersions extends APIResource{retrieve(memoryVersionID,params,options){const{memory_store_id,betas,workspace_id,
...query}=params;return this._client.get(path`/v1/memory_stores/${memory_store_id}/memory_versions/${memoryVersionID}`,{query,...options,headers:buildHeaders([{
"anthropic-beta":[...betas??[],"agent-memory-2026-07-22"].toString(),...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__qualifiers:{
beta:"true"},__span:startAPICallSpan(this._client,"anthropic.memory_stores.memory_versions.retrieve",options,{route:"/v1/memory_stores/{memory_store_id}/memory_\
versions/{memory_version_id}",queryParams:["view"],attributes:{"gen_ai.memory.store.id":memory_store_id,"anthropic.memory_store.memory_version.id":memoryVersionID}})})}list(memoryStoreID,params={},options){
const{betas,workspace_id,...query}=params??{};return this._client.getAPIList(path`/v1/memory_stores/${memoryStoreID}/memory_versions`,PageCursor,{query,...options,
headers:buildHeaders([{"anthropic-beta":[...betas??[],"agent-memory-2026-07-22"].toString(),...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:void 0},
options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthropic.memory_stores.memory_versions.list",options,{route:"/v1/memory_sto\
res/{memory_store_id}/memory_versions",queryParams:["api_key_id","created_at[gte]","created_at[lte]","limit","memory_id","operation","page","service_account_id",
"session_id","view"],attributes:{"gen_ai.memory.store.id":memoryStoreID}})})}redact(memoryVersionID,params,options){const{memory_store_id,betas,workspace_id}=params;
return this._client.post(path`/v1/memory_stores/${memory_store_id}/memory_versions/${memoryVersionID}/redact`,{...options,headers:buildHeaders([{"anthropic-beta":[
...betas??[],"agent-memory-2026-07-22"].toString(),...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__qualifiers:{beta:"\
true"},__span:startAPICallSpan(this._client,"anthropic.memory_stores.memory_versions.redact",options,{route:"/v1/memory_stores/{memory_store_id}/memory_versions\
/{memory_version_id}/redact",attributes:{"gen_ai.memory.store.id":memory_store_id,"anthropic.memory_store.memory_version.id":memoryVersionID}})})}}var MemoryStores=(()=>{
class MemoryStores2 extends APIResource{constructor(){super(...arguments),this.memories=new Memories(this._client),this.memoryVersions=new MemoryVersions(this._client)}create(params,options){
const{betas,workspace_id,...body}=params;return this._client.post("/v1/memory_stores",{body,...options,headers:buildHeaders([{"anthropic-beta":[...betas??[],"ag\
ent-memory-2026-07-22"].toString(),...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(
this._client,"anthropic.memory_stores.create",options,{route:"/v1/memory_stores",createdIDAttribute:"gen_ai.memory.store.id"})})}retrieve(memoryStoreID,params={},options){
const{betas,workspace_id}=params??{};return this._client.get(path`/v1/memory_stores/${memoryStoreID}`,{...options,headers:buildHeaders([{"anthropic-beta":[...betas??
[],"agent-memory-2026-07-22"].toString(),...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(
this._client,"anthropic.memory_stores.retrieve",options,{route:"/v1/memory_stores/{memory_store_id}",attributes:{"gen_ai.memory.store.id":memoryStoreID}})})}update(memoryStoreID,params,options){
const{betas,workspace_id,...body}=params;return this._client.post(path`/v1/memory_stores/${memoryStoreID}`,{body,...options,headers:buildHeaders([{"anthropic-be\
ta":[...betas??[],"agent-memory-2026-07-22"].toString(),...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__qualifiers:{beta:"\
true"},__span:startAPICallSpan(this._client,"anthropic.memory_stores.update",options,{route:"/v1/memory_stores/{memory_store_id}",attributes:{"gen_ai.memory.sto\
re.id":memoryStoreID}})})}list(params={},options){const{betas,workspace_id,...query}=params??{};return this._client.getAPIList("/v1/memory_stores",PageCursor,{query,
...options,headers:buildHeaders([{"anthropic-beta":[...betas??[],"agent-memory-2026-07-22"].toString(),...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:
void 0},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthropic.memory_stores.list",options,{route:"/v1/memory_stores",queryParams:[
"created_at[gte]","created_at[lte]","include_archived","limit","page"]})})}delete(memoryStoreID,params={},options){const{betas,workspace_id}=params??{};return this.
_client.delete(path`/v1/memory_stores/${memoryStoreID}`,{...options,headers:buildHeaders([{"anthropic-beta":[...betas??[],"agent-memory-2026-07-22"].toString(),
...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthro\
pic.memory_stores.delete",options,{route:"/v1/memory_stores/{memory_store_id}",attributes:{"gen_ai.memory.store.id":memoryStoreID}})})}archive(memoryStoreID,params={},options){
const{betas,workspace_id}=params??{};return this._client.post(path`/v1/memory_stores/${memoryStoreID}/archive`,{...options,headers:buildHeaders([{"anthropic-bet\
a":[...betas??[],"agent-memory-2026-07-22"].toString(),...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__qualifiers:{beta:"\
true"},__span:startAPICallSpan(this._client,"anthropic.memory_stores.archive",options,{route:"/v1/memory_stores/{memory_store_id}/archive",attributes:{"gen_ai.m\
emory.store.id":memoryStoreID}})})}}return MemoryStores2.Memories=Memories,MemoryStores2.MemoryVersions=MemoryVersions,MemoryStores2})(),JSONLDecoder=(()=>{class JSONLDecoder2{constructor(iterator,controller,response){
this.iterator=iterator,this.response=response,this.controller=controller}async*decoder(){const iterator=this.iterator;if(!iterator)throw new core_error.pJ("Cann\
ot iterate over a consumed stream.");this.iterator=void 0;const lineDecoder=new LineDecoder;for await(const chunk of iterator)for(const line of lineDecoder.decode(
chunk))yield JSON.parse(line);for(const line of lineDecoder.flush())yield JSON.parse(line)}[Symbol.asyncIterator](){return this.decoder()}static fromResponse(response,controller,streamIdleTimeout){
if(!response.body)throw controller.abort(),typeof globalThis.navigator<"u"&&globalThis.navigator.product==="ReactNative"?new core_error.pJ("The default react-na\
tive fetch implementation does not support streaming. Please use expo/fetch: https://docs.expo.dev/versions/latest/sdk/expo/#expofetch-api"):new core_error.pJ("\
Attempted to iterate over a response with no body");const chunks=(0,shims.LK)(response.body,controller,streamIdleTimeout);return new JSONLDecoder2(chunks,controller,
response)}}return JSONLDecoder2})();class Batches extends APIResource{create(params,options){const{betas,user_profile_id,workspace_id,...body}=params;return this.
_client.post("/v1/messages/batches",{body,...options,headers:buildHeaders([{...betas?.toString()!=null?{"anthropic-beta":betas?.toString()}:void 0,...user_profile_id!=
null?{"anthropic-user-profile-id":user_profile_id}:void 0,...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__qualifiers:{
beta:"true"},__span:startAPICallSpan(this._client,"anthropic.messages.batches.create",options,{route:"/v1/messages/batches",attributes:{"anthropic.message.batch\
.request_count":body.requests?.length},createdIDAttribute:"anthropic.message.batch.id"})})}retrieve(messageBatchID,params={},options){const{betas,workspace_id}=params??
{};return this._client.get(path`/v1/messages/batches/${messageBatchID}`,{...options,headers:buildHeaders([{...betas?.toString()!=null?{"anthropic-beta":betas?.toString()}:
void 0,...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,
"anthropic.messages.batches.retrieve",options,{route:"/v1/messages/batches/{message_batch_id}",attributes:{"anthropic.message.batch.id":messageBatchID}})})}list(params={},options){
const{betas,workspace_id,...query}=params??{};return this._client.getAPIList("/v1/messages/batches",Page,{query,...options,headers:buildHeaders([{...betas?.toString()!=
null?{"anthropic-beta":betas?.toString()}:void 0,...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__qualifiers:{beta:"tr\
ue"},__span:startAPICallSpan(this._client,"anthropic.messages.batches.list",options,{route:"/v1/messages/batches",queryParams:["after_id","before_id","limit"]})})}delete(messageBatchID,params={},options){
const{betas,workspace_id}=params??{};return this._client.delete(path`/v1/messages/batches/${messageBatchID}`,{...options,headers:buildHeaders([{...betas?.toString()!=
null?{"anthropic-beta":betas?.toString()}:void 0,...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__qualifiers:{beta:"tr\
ue"},__span:startAPICallSpan(this._client,"anthropic.messages.batches.delete",options,{route:"/v1/messages/batches/{message_batch_id}",attributes:{"anthropic.me\
ssage.batch.id":messageBatchID}})})}cancel(messageBatchID,params={},options){const{betas,workspace_id}=params??{};return this._client.post(path`/v1/messages/batches/${messageBatchID}/cancel`,
{...options,headers:buildHeaders([{...betas?.toString()!=null?{"anthropic-beta":betas?.toString()}:void 0,...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:
void 0},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthropic.messages.batches.cancel",options,{route:"/v1/messages/batc\
hes/{message_batch_id}/cancel",attributes:{"anthropic.message.batch.id":messageBatchID}})})}async results(messageBatchID,params={},options){const batch=await this.
retrieve(messageBatchID,params,options);if(!batch.results_url)throw new core_error.pJ(`No batch \`results_url\`; Has it finished processing? ${batch.processing_status}\
 - ${batch.id}`);const{betas,workspace_id}=params??{};return this._client.get(batch.results_url,{...options,headers:buildHeaders([{Accept:"application/binary",...betas?.
toString()!=null?{"anthropic-beta":betas?.toString()}:void 0,...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),stream:!0,
__qualifiers:{beta:"true"},__binaryResponse:!0,__span:startAPICallSpan(this._client,"anthropic.messages.batches.results",options,{route:"/v1/messages/batches/{m\
essage_batch_id}/results",attributes:{"anthropic.message.batch.id":messageBatchID}})})._thenUnwrap((_,props)=>JSONLDecoder.fromResponse(props.response,props.controller,
props.streamIdleTimeout))}}const MODEL_NONSTREAMING_TOKENS={"claude-opus-4@20250514":8192,"anthropic.claude-opus-4-1-20250805-v1:0":8192,"claude-opus-4-1@202508\
05":8192},DEPRECATED_MODELS={"claude-opus-4-5":"January 22nd, 2027","claude-opus-4-5-20251101":"January 22nd, 2027"},MODELS_TO_WARN_WITH_THINKING_ENABLED=["clau\
de-opus-4-6"];function messagesCreateSpanSettings(client,request){const attributes=guardTracing(client,()=>{const outputConfig=(0,utils_values.sA)(request.body)?
request.body.output_config:void 0,format=(0,utils_values.sA)(outputConfig)?outputConfig.format:void 0;return(0,utils_values.sA)(format)&&format.type==="json_sch\
ema"?{[ATTR_GEN_AI_OUTPUT_TYPE]:GEN_AI_OUTPUT_TYPE_VALUE_JSON}:{}});return{route:"/v1/messages",request,attributes}}function sessionsCreateSpanAttributes(body){
return guardTracing(void 0,()=>{const agent=(0,utils_values.sA)(body)?body.agent:void 0,id=(0,utils_values.sA)(agent)?agent.id:agent;return typeof id=="string"?
{[ATTR_GEN_AI_AGENT_ID]:id}:{}})}function recordMessagesCreateRequest(client,call,body){if(!call?.span.isRecording())return call;try{const{contentMode,maxContentBytes}=client.
openTelemetry.traces;contentMode==="content"&&setMessageContentAttributes(call,body,void 0,maxContentBytes)}catch(problem){(0,utils_log.WG)(client).debug("could\
 not record the request on its span",problem)}return call}function recordMessagesCreateResponse(client,call,body,data){if(!(!call?.span.isRecording()||data instanceof
Stream))try{setUsageSumAttributes(call.span,data.usage,!0);const{contentMode,maxContentBytes}=client.openTelemetry.traces;contentMode==="content"&&setMessageContentAttributes(
call,body,data.content,maxContentBytes)}catch(problem){(0,utils_log.WG)(client).debug("could not record the response on its span",problem)}}function getOutputFormat(params){
return params?.output_format??params?.output_config?.format}function maybeParseBetaMessage(message,params,opts){const outputFormat=getOutputFormat(params);return!params||
!("parse"in(outputFormat??{}))?{...message,content:message.content.map(block=>{if(block.type==="text"){const parsedBlock=Object.defineProperty({...block},"parse\
d_output",{value:null,enumerable:!1});return Object.defineProperty(parsedBlock,"parsed",{get(){return opts.logger.warn("The `parsed` property on `text` blocks i\
s deprecated, please use `parsed_output` instead."),null},enumerable:!1})}return block}),parsed_output:null}:parseBetaMessage(message,params,opts)}function parseBetaMessage(message,params,opts){
let firstParsedOutput=null;const content=message.content.map(block=>{if(block.type==="text"){const parsedOutput=parseBetaOutputFormat(params,block.text);firstParsedOutput===
null&&(firstParsedOutput=parsedOutput);const parsedBlock=Object.defineProperty({...block},"parsed_output",{value:parsedOutput,enumerable:!1});return Object.defineProperty(
parsedBlock,"parsed",{get(){return opts.logger.warn("The `parsed` property on `text` blocks is deprecated, please use `parsed_output` instead."),parsedOutput},enumerable:!1})}
return block});return{...message,content,parsed_output:firstParsedOutput}}function parseBetaOutputFormat(params,content){const outputFormat=getOutputFormat(params);
if(outputFormat?.type!=="json_schema")return null;try{return"parse"in outputFormat?outputFormat.parse(content):JSON.parse(content)}catch(error){throw new core_error.
pJ(`Failed to parse structured output: ${error}`)}}function messagesCreateHeaders(params,options){const{betas,user_profile_id,workspace_id,tools,messages}=params;
return buildHeaders([{...betas?.toString()!=null?{"anthropic-beta":betas?.toString()}:void 0,...user_profile_id!=null?{"anthropic-user-profile-id":user_profile_id}:
void 0,...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:void 0},stainlessHelperHeader(tools,messages),options?.headers])}function startMessagesStreamSpan(client,body,options){
if(!client._tracer)return;const headers=messagesCreateHeaders(body,options);return startAPICallSpan(client,"anthropic.messages.create",options,messagesCreateSpanSettings(
client,{body:transformOutputFormat(body),headers,stream:!0}))}function transformOutputFormat(params){if(!params.output_format)return params;assertOneOutputFormat(
params);const{output_format,...rest}=params;return{...rest,output_config:{...params.output_config,format:output_format}}}function assertOneOutputFormat(params){
if(params.output_format&&params.output_config?.format)throw new core_error.pJ("Both output_format and output_config.format were provided. Please use only output\
_config.format (output_format is deprecated).")}const LITERALS=["true","false","null"],isWhitespace=char=>char===" "||char==="	"||char===`
`||char==="\r",isTruncatedLiteral=(word,rest)=>LITERALS.some(literal=>literal!==word&&literal.startsWith(word))&&[...rest].every(isWhitespace),tokenize=input=>{
let current=0,tokens=[];for(;current<input.length;){let char=input[current];if(char==="{"){tokens.push({type:"brace",value:"{"}),current++;continue}if(char==="}"){
tokens.push({type:"brace",value:"}"}),current++;continue}if(char==="["){tokens.push({type:"paren",value:"["}),current++;continue}if(char==="]"){tokens.push({type:"\
paren",value:"]"}),current++;continue}if(char===":"){tokens.push({type:"separator",value:":"}),current++;continue}if(char===","){tokens.push({type:"delimiter",value:"\
,"}),current++;continue}if(char==='"'){const start=current+1;let end=start,danglingQuote=!1;for(;;){if(end=input.indexOf('"',end),end===-1){danglingQuote=!0;break}
let backslashes=0,i=end-1;for(;i>=start&&input[i]==="\\";)backslashes++,i--;if(backslashes%2===0)break;end++}danglingQuote?current=input.length:(tokens.push({type:"\
string",value:input.slice(start,end)}),current=end+1);continue}if(isWhitespace(char)){current++;continue}let NUMBERS=/[0-9]/;if(char&&NUMBERS.test(char)||char===
"-"||char==="."){let value="";for(char==="-"&&(value+=char,char=input[++current]);char&&(NUMBERS.test(char)||char==="."||char==="e"||char==="E"||(char==="-"||char===
"+")&&(value[value.length-1]==="e"||value[value.length-1]==="E"));)value+=char,char=input[++current];tokens.push({type:"number",value,unterminated:current===input.
length});continue}let LETTERS=/[a-z]/i;if(char&&LETTERS.test(char)){let value="";for(;char&&LETTERS.test(char)&&current!==input.length;)value+=char,char=input[++current];
if(LITERALS.includes(value))tokens.push({type:"name",value});else if(!isTruncatedLiteral(value,input.slice(current)))return null;continue}return null}return tokens},
strip=tokens=>{let open=[];for(const token of tokens)(token.type==="brace"||token.type==="paren")&&(token.value==="{"||token.value==="["?open.push(token.value):
open.pop());let innermostOpenBracket=open[open.length-1],length=tokens.length,JSON_NUMBER=/^-?(0|[1-9][0-9]*)(\.[0-9]+)?([eE][-+]?[0-9]+)?$/;for(;length>0;){let lastToken=tokens[length-
1];switch(lastToken.type){case"separator":length--;continue;case"number":if(lastToken.unterminated||!JSON_NUMBER.test(lastToken.value)){length--;continue}break;case"\
string":let tokenBeforeTheLastToken=tokens[length-2];if(innermostOpenBracket==="{"&&(tokenBeforeTheLastToken?.type==="delimiter"||tokenBeforeTheLastToken?.type===
"brace"&&tokenBeforeTheLastToken.value==="{")){length--;continue}break;case"delimiter":length--;break}break}return tokens.slice(0,length)},unstrip=tokens=>{let tail=[];
for(const token of tokens)if(!(token.type!=="brace"&&token.type!=="paren")){if(token.value==="{")tail.push("}");else if(token.value==="[")tail.push("]");else if(tail.
pop()!==token.value)return null}return tail.length>0&&tail.reverse().map(item=>{item==="}"?tokens.push({type:"brace",value:"}"}):item==="]"&&tokens.push({type:"\
paren",value:"]"})}),tokens},isScalar=token=>token?.type==="string"||token?.type==="number"||token?.type==="name",generate=tokens=>{let output="";return tokens.
map((token,index)=>{isScalar(tokens[index-1])&&isScalar(token)&&(output+=" "),token.type==="string"?output+='"'+token.value+'"':output+=token.value}),output},partialParse=input=>{
const tokens=tokenize(input),completed=tokens&&unstrip(strip(tokens));return JSON.parse(completed?generate(completed):input)},JSON_BUF_PROPERTY="__json_buf";function withLazyInput(prev,jsonBuf){
const next={};for(const key of Object.keys(prev))key!=="input"&&(next[key]=prev[key]);Object.defineProperty(next,JSON_BUF_PROPERTY,{value:jsonBuf,enumerable:!1,
writable:!0});let input,parsed=!1;return Object.defineProperty(next,"input",{enumerable:!0,configurable:!0,get(){return parsed||(input=jsonBuf?partialParse(jsonBuf):
{},parsed=!0),input}}),next}function toIncompleteContent(block){switch(block.type){case"text":return[{...block,type:"incomplete_text",citations:block.citations?.
length?block.citations:null}];case"thinking":{const{signature,...thinking}=block;return[{...thinking,type:"incomplete_thinking"}]}case"tool_use":return[{...withPartialJSON(
block),type:"incomplete_tool_use",toolset_name:block.toolset_name??null}];case"server_tool_use":return[{...withPartialJSON(block),type:"incomplete_server_tool_u\
se"}];case"mcp_tool_use":return[{...withPartialJSON(block),type:"incomplete_mcp_tool_use"}];default:return[]}}function withPartialJSON(block){const{id,input,...call}=withLazyInput(
block,"");return{...call,tool_use_id:id,partial_json:block[JSON_BUF_PROPERTY]??""}}var _BetaMessageStream_instances,_BetaMessageStream_currentMessageSnapshot,_BetaMessageStream_params,
_BetaMessageStream_connectedPromise,_BetaMessageStream_resolveConnectedPromise,_BetaMessageStream_rejectConnectedPromise,_BetaMessageStream_endPromise,_BetaMessageStream_resolveEndPromise,
_BetaMessageStream_rejectEndPromise,_BetaMessageStream_listeners,_BetaMessageStream_ended,_BetaMessageStream_errored,_BetaMessageStream_aborted,_BetaMessageStream_catchingPromiseCreated,
_BetaMessageStream_response,_BetaMessageStream_request_id,_BetaMessageStream_workspace_id,_BetaMessageStream_logger,_BetaMessageStream_client,_BetaMessageStream_span,
_BetaMessageStream_spanBody,_BetaMessageStream_getFinalMessage,_BetaMessageStream_getFinalText,_BetaMessageStream_handleError,_BetaMessageStream_beginRequest,_BetaMessageStream_addStreamEvent,
_BetaMessageStream_endRequest,_BetaMessageStream_accumulateMessage,_BetaMessageStream_toolInputParseError;function tracksToolInput(content){return content.type===
"tool_use"||content.type==="server_tool_use"||content.type==="mcp_tool_use"}var BetaMessageStream=(()=>{class BetaMessageStream2{constructor(params,opts){_BetaMessageStream_instances.
add(this),this.messages=[],this.receivedMessages=[],_BetaMessageStream_currentMessageSnapshot.set(this,void 0),_BetaMessageStream_params.set(this,null),this.controller=
new AbortController,_BetaMessageStream_connectedPromise.set(this,void 0),_BetaMessageStream_resolveConnectedPromise.set(this,()=>{}),_BetaMessageStream_rejectConnectedPromise.
set(this,()=>{}),_BetaMessageStream_endPromise.set(this,void 0),_BetaMessageStream_resolveEndPromise.set(this,()=>{}),_BetaMessageStream_rejectEndPromise.set(this,
()=>{}),_BetaMessageStream_listeners.set(this,{}),_BetaMessageStream_ended.set(this,!1),_BetaMessageStream_errored.set(this,!1),_BetaMessageStream_aborted.set(this,
!1),_BetaMessageStream_catchingPromiseCreated.set(this,!1),_BetaMessageStream_response.set(this,void 0),_BetaMessageStream_request_id.set(this,void 0),_BetaMessageStream_workspace_id.
set(this,void 0),_BetaMessageStream_logger.set(this,void 0),_BetaMessageStream_client.set(this,void 0),_BetaMessageStream_span.set(this,void 0),_BetaMessageStream_spanBody.
set(this,void 0),_BetaMessageStream_handleError.set(this,error=>{if((0,tslib.G)(this,_BetaMessageStream_errored,!0,"f"),(0,tslib.g)(this,_BetaMessageStream_span,
"f")&&((0,tslib.g)(this,_BetaMessageStream_span,"f").streamed=void 0),(0,errors.zf)(error)&&(error=new core_error.cH),error instanceof core_error.cH)return(0,tslib.
G)(this,_BetaMessageStream_aborted,!0,"f"),this._emit("abort",error);if(error instanceof core_error.pJ)return this._emit("error",error);if(error instanceof Error){
const anthropicError=new core_error.pJ(error.message);return anthropicError.cause=error,this._emit("error",anthropicError)}return this._emit("error",new core_error.
pJ(String(error)))}),(0,tslib.G)(this,_BetaMessageStream_connectedPromise,new Promise((resolve,reject)=>{(0,tslib.G)(this,_BetaMessageStream_resolveConnectedPromise,
resolve,"f"),(0,tslib.G)(this,_BetaMessageStream_rejectConnectedPromise,reject,"f")}),"f"),(0,tslib.G)(this,_BetaMessageStream_endPromise,new Promise((resolve,reject)=>{
(0,tslib.G)(this,_BetaMessageStream_resolveEndPromise,resolve,"f"),(0,tslib.G)(this,_BetaMessageStream_rejectEndPromise,reject,"f")}),"f"),(0,tslib.g)(this,_BetaMessageStream_connectedPromise,
"f").catch(()=>{}),(0,tslib.g)(this,_BetaMessageStream_endPromise,"f").catch(()=>{}),(0,tslib.G)(this,_BetaMessageStream_params,params,"f"),(0,tslib.G)(this,_BetaMessageStream_logger,
opts?.logger??console,"f"),(0,tslib.G)(this,_BetaMessageStream_client,opts?.client,"f")}get response(){return(0,tslib.g)(this,_BetaMessageStream_response,"f")}get request_id(){
return(0,tslib.g)(this,_BetaMessageStream_request_id,"f")}get workspace_id(){return(0,tslib.g)(this,_BetaMessageStream_workspace_id,"f")}async withResponse(){(0,tslib.
G)(this,_BetaMessageStream_catchingPromiseCreated,!0,"f");const response=await(0,tslib.g)(this,_BetaMessageStream_connectedPromise,"f");if(!response)throw new Error(
"Could not resolve a `Response` object");return{data:this,response,request_id:response.headers.get("request-id"),workspace_id:response.headers.get("anthropic-wo\
rkspace-id")}}static fromReadableStream(stream){const runner=new BetaMessageStream2(null);return runner._run(()=>runner._fromReadableStream(stream)),runner}static createMessage(messages,params,options,{
logger,client}={}){const runner=new BetaMessageStream2(params,{logger,client});for(const message of params.messages)runner._addMessageParam(message);return(0,tslib.
G)(runner,_BetaMessageStream_params,{...params,stream:!0},"f"),runner._run(()=>runner._createMessage((body,options2)=>messages.create(body,options2),{...params,
stream:!0},{...options,headers:{...options?.headers,[STAINLESS_HELPER_METHOD_HEADER]:"stream"}})),runner}_start(create,params,options,onRequestEnd){for(const message of params.
messages)this._addMessageParam(message);const client=(0,tslib.g)(this,_BetaMessageStream_client,"f");(0,tslib.G)(this,_BetaMessageStream_client,void 0,"f");const send=(body,options2)=>create(
body,options2)._thenUnwrap((stream,{options:sent})=>((0,tslib.G)(this,_BetaMessageStream_client,client,"f"),(0,tslib.G)(this,_BetaMessageStream_span,sent.__span,
"f"),(0,tslib.G)(this,_BetaMessageStream_spanBody,sent.body,"f"),stream));this._run(()=>this._createMessage(send,{...params,stream:!0},options).finally(onRequestEnd))}_run(executor){
executor().then(()=>{this._emitFinal(),this._emit("end")},(0,tslib.g)(this,_BetaMessageStream_handleError,"f"))}_addMessageParam(message){this.messages.push(message)}_addMessage(message,emit2=!0){
this.receivedMessages.push(message),emit2&&this._emit("message",message)}async _createMessage(create,params,options){const signal=options?.signal;let abortHandler;
signal&&(signal.aborted&&this.controller.abort(),abortHandler=this.controller.abort.bind(this.controller),signal.addEventListener("abort",abortHandler));try{(0,tslib.
g)(this,_BetaMessageStream_instances,"m",_BetaMessageStream_beginRequest).call(this),(0,tslib.G)(this,_BetaMessageStream_span,options?.__span??((0,tslib.g)(this,
_BetaMessageStream_client,"f")&&startMessagesStreamSpan((0,tslib.g)(this,_BetaMessageStream_client,"f"),params,options)),"f");const{response,data:stream}=await create(
{...params,stream:!0},{...options,__span:(0,tslib.g)(this,_BetaMessageStream_span,"f"),signal:this.controller.signal}).withResponse();try{this._connected(response)}catch(error){
throw(0,tslib.g)(this,_BetaMessageStream_span,"f")&&((0,tslib.g)(this,_BetaMessageStream_span,"f").failure=error),stream.controller.abort(),error}for await(const event of stream)
try{(0,tslib.g)(this,_BetaMessageStream_instances,"m",_BetaMessageStream_addStreamEvent).call(this,event)}catch(error){throw(0,tslib.g)(this,_BetaMessageStream_span,
"f")&&((0,tslib.g)(this,_BetaMessageStream_span,"f").failure=error),error}if(stream.controller.signal?.aborted)throw new core_error.cH;(0,tslib.g)(this,_BetaMessageStream_instances,
"m",_BetaMessageStream_endRequest).call(this)}finally{signal&&abortHandler&&signal.removeEventListener("abort",abortHandler)}}_connected(response){this.ended||((0,tslib.
G)(this,_BetaMessageStream_response,response,"f"),(0,tslib.G)(this,_BetaMessageStream_request_id,response?.headers.get("request-id"),"f"),(0,tslib.G)(this,_BetaMessageStream_workspace_id,
response?.headers.get("anthropic-workspace-id"),"f"),(0,tslib.g)(this,_BetaMessageStream_resolveConnectedPromise,"f").call(this,response),this._emit("connect"))}get ended(){
return(0,tslib.g)(this,_BetaMessageStream_ended,"f")}get errored(){return(0,tslib.g)(this,_BetaMessageStream_errored,"f")}get aborted(){return(0,tslib.g)(this,_BetaMessageStream_aborted,
"f")}abort(){this.controller.abort()}on(event,listener){return((0,tslib.g)(this,_BetaMessageStream_listeners,"f")[event]||((0,tslib.g)(this,_BetaMessageStream_listeners,
"f")[event]=[])).push({listener}),this}off(event,listener){const listeners=(0,tslib.g)(this,_BetaMessageStream_listeners,"f")[event];if(!listeners)return this;const index=listeners.
findIndex(l=>l.listener===listener);return index>=0&&listeners.splice(index,1),this}once(event,listener){return((0,tslib.g)(this,_BetaMessageStream_listeners,"f")[event]||
((0,tslib.g)(this,_BetaMessageStream_listeners,"f")[event]=[])).push({listener,once:!0}),this}emitted(event){return new Promise((resolve,reject)=>{(0,tslib.G)(this,
_BetaMessageStream_catchingPromiseCreated,!0,"f"),event!=="error"&&this.once("error",reject),this.once(event,resolve)})}async done(){(0,tslib.G)(this,_BetaMessageStream_catchingPromiseCreated,
!0,"f"),await(0,tslib.g)(this,_BetaMessageStream_endPromise,"f")}get currentMessage(){return(0,tslib.g)(this,_BetaMessageStream_currentMessageSnapshot,"f")}async finalMessage(){
return await this.done(),(0,tslib.g)(this,_BetaMessageStream_instances,"m",_BetaMessageStream_getFinalMessage).call(this)}async finalText(){return await this.done(),
(0,tslib.g)(this,_BetaMessageStream_instances,"m",_BetaMessageStream_getFinalText).call(this)}_emit(event,...args){if((0,tslib.g)(this,_BetaMessageStream_ended,
"f"))return;event==="end"&&((0,tslib.G)(this,_BetaMessageStream_ended,!0,"f"),(0,tslib.g)(this,_BetaMessageStream_resolveEndPromise,"f").call(this));const listeners=(0,tslib.
g)(this,_BetaMessageStream_listeners,"f")[event];if(listeners&&((0,tslib.g)(this,_BetaMessageStream_listeners,"f")[event]=listeners.filter(l=>!l.once),listeners.
forEach(({listener})=>listener(...args))),event==="abort"){const error=args[0];!(0,tslib.g)(this,_BetaMessageStream_catchingPromiseCreated,"f")&&!listeners?.length&&
Promise.reject(error),(0,tslib.g)(this,_BetaMessageStream_rejectConnectedPromise,"f").call(this,error),(0,tslib.g)(this,_BetaMessageStream_rejectEndPromise,"f").
call(this,error),this._emit("end");return}if(event==="error"){const error=args[0];!(0,tslib.g)(this,_BetaMessageStream_catchingPromiseCreated,"f")&&!listeners?.
length&&Promise.reject(error),(0,tslib.g)(this,_BetaMessageStream_rejectConnectedPromise,"f").call(this,error),(0,tslib.g)(this,_BetaMessageStream_rejectEndPromise,
"f").call(this,error),this._emit("end")}}_emitFinal(){this.receivedMessages.at(-1)&&this._emit("finalMessage",(0,tslib.g)(this,_BetaMessageStream_instances,"m",
_BetaMessageStream_getFinalMessage).call(this))}_deliverEvent(event,snapshot){this._emit("_rawEvent",event),snapshot&&this._emit("streamEvent",event,snapshot)}async _fromReadableStream(readableStream,options){
const signal=options?.signal;let abortHandler;signal&&(signal.aborted&&this.controller.abort(),abortHandler=this.controller.abort.bind(this.controller),signal.addEventListener(
"abort",abortHandler));try{(0,tslib.g)(this,_BetaMessageStream_instances,"m",_BetaMessageStream_beginRequest).call(this),this._connected(null);const stream=Stream.
fromReadableStream(readableStream,this.controller);for await(const event of stream)(0,tslib.g)(this,_BetaMessageStream_instances,"m",_BetaMessageStream_addStreamEvent).
call(this,event);if(stream.controller.signal?.aborted)throw new core_error.cH;(0,tslib.g)(this,_BetaMessageStream_instances,"m",_BetaMessageStream_endRequest).call(
this)}finally{signal&&abortHandler&&signal.removeEventListener("abort",abortHandler)}}[(_BetaMessageStream_currentMessageSnapshot=new WeakMap,_BetaMessageStream_params=
new WeakMap,_BetaMessageStream_connectedPromise=new WeakMap,_BetaMessageStream_resolveConnectedPromise=new WeakMap,_BetaMessageStream_rejectConnectedPromise=new WeakMap,
_BetaMessageStream_endPromise=new WeakMap,_BetaMessageStream_resolveEndPromise=new WeakMap,_BetaMessageStream_rejectEndPromise=new WeakMap,_BetaMessageStream_listeners=
new WeakMap,_BetaMessageStream_ended=new WeakMap,_BetaMessageStream_errored=new WeakMap,_BetaMessageStream_aborted=new WeakMap,_BetaMessageStream_catchingPromiseCreated=
new WeakMap,_BetaMessageStream_response=new WeakMap,_BetaMessageStream_request_id=new WeakMap,_BetaMessageStream_workspace_id=new WeakMap,_BetaMessageStream_logger=
new WeakMap,_BetaMessageStream_client=new WeakMap,_BetaMessageStream_span=new WeakMap,_BetaMessageStream_spanBody=new WeakMap,_BetaMessageStream_handleError=new WeakMap,
_BetaMessageStream_instances=new WeakSet,_BetaMessageStream_getFinalMessage=function(){if(this.receivedMessages.length===0)throw new core_error.pJ("stream ended\
 without producing a Message with role=assistant");return this.receivedMessages.at(-1)},_BetaMessageStream_getFinalText=function(){if(this.receivedMessages.length===
0)throw new core_error.pJ("stream ended without producing a Message with role=assistant");const textBlocks=this.receivedMessages.at(-1).content.filter(block=>block.
type==="text").map(block=>block.text);if(textBlocks.length===0)throw new core_error.pJ("stream ended without producing a content block with type=text");return textBlocks.
join(" ")},_BetaMessageStream_beginRequest=function(){this.ended||(0,tslib.G)(this,_BetaMessageStream_currentMessageSnapshot,void 0,"f")},_BetaMessageStream_addStreamEvent=
function(event){if(this.ended)return;const messageSnapshot=(0,tslib.g)(this,_BetaMessageStream_instances,"m",_BetaMessageStream_accumulateMessage).call(this,event);
if(this._deliverEvent(event,messageSnapshot),!!messageSnapshot)switch(event.type){case"content_block_delta":{if(event.replayed)break;const content=messageSnapshot.
content.at(-1);switch(event.delta.type){case"text_delta":{content.type==="text"&&this._emit("text",event.delta.text,content.text||"");break}case"citations_delta":{
content.type==="text"&&this._emit("citation",event.delta.citation,content.citations??[]);break}case"input_json_delta":{if(tracksToolInput(content)&&(0,tslib.g)(
this,_BetaMessageStream_listeners,"f").inputJson?.length){let jsonSnapshot;try{jsonSnapshot=content.input}catch(err){(0,tslib.g)(this,_BetaMessageStream_handleError,
"f").call(this,(0,tslib.g)(this,_BetaMessageStream_instances,"m",_BetaMessageStream_toolInputParseError).call(this,content,err));break}this._emit("inputJson",event.
delta.partial_json,jsonSnapshot)}break}case"thinking_delta":{content.type==="thinking"&&this._emit("thinking",event.delta.thinking,content.thinking);break}case"\
signature_delta":{content.type==="thinking"&&this._emit("signature",content.signature);break}case"compaction_delta":{content.type==="compaction"&&content.content&&
this._emit("compaction",content.content);break}default:(0,utils_values.f2)(event.delta)}break}case"message_stop":{(0,tslib.g)(this,_BetaMessageStream_client,"f")&&
(0,tslib.g)(this,_BetaMessageStream_span,"f")&&(0,tslib.g)(this,_BetaMessageStream_params,"f")&&recordStreamedMessageContent((0,tslib.g)(this,_BetaMessageStream_client,
"f"),(0,tslib.g)(this,_BetaMessageStream_span,"f"),(0,tslib.g)(this,_BetaMessageStream_spanBody,"f")??(0,tslib.g)(this,_BetaMessageStream_params,"f"),messageSnapshot),
this._addMessageParam(messageSnapshot),this._addMessage(maybeParseBetaMessage(messageSnapshot,(0,tslib.g)(this,_BetaMessageStream_params,"f"),{logger:(0,tslib.g)(
this,_BetaMessageStream_logger,"f")}),!0);break}case"content_block_stop":{if(event.incomplete){const block=messageSnapshot.incomplete_content?.at(-1);block&&this.
_emit("incompleteContentBlock",block)}else this._emit("contentBlock",messageSnapshot.content.at(-1));break}case"message_start":{(0,tslib.G)(this,_BetaMessageStream_currentMessageSnapshot,
messageSnapshot,"f"),(0,tslib.g)(this,_BetaMessageStream_span,"f")&&(0,tslib.g)(this,_BetaMessageStream_params,"f")&&((0,tslib.g)(this,_BetaMessageStream_span,"\
f").streamed={body:(0,tslib.g)(this,_BetaMessageStream_spanBody,"f")??(0,tslib.g)(this,_BetaMessageStream_params,"f"),message:messageSnapshot});break}case"conte\
nt_block_start":case"message_delta":break}},_BetaMessageStream_endRequest=function(){if(this.ended)throw new core_error.pJ("stream has ended, this shouldn't hap\
pen");const snapshot=(0,tslib.g)(this,_BetaMessageStream_currentMessageSnapshot,"f");if(!snapshot)throw new core_error.pJ("request ended without sending any chu\
nks");return(0,tslib.G)(this,_BetaMessageStream_currentMessageSnapshot,void 0,"f"),maybeParseBetaMessage(snapshot,(0,tslib.g)(this,_BetaMessageStream_params,"f"),
{logger:(0,tslib.g)(this,_BetaMessageStream_logger,"f")})},_BetaMessageStream_accumulateMessage=function(event){let snapshot=(0,tslib.g)(this,_BetaMessageStream_currentMessageSnapshot,
"f");if(event.type==="message_start"){if(snapshot)throw new core_error.pJ(`Unexpected event order, got ${event.type} before receiving "message_stop"`);return event.
message}if(snapshot)switch(event.type){case"message_stop":return snapshot;case"message_delta":return snapshot.stop_reason=event.delta.stop_reason,snapshot.stop_sequence=
event.delta.stop_sequence,snapshot.stop_details=event.delta.stop_details,snapshot.usage.output_tokens=event.usage.output_tokens,event.delta.container!=null&&(snapshot.
container=event.delta.container),event.context_management!=null&&(snapshot.context_management=event.context_management),event.input_transformations!=null&&(snapshot.
input_transformations=event.input_transformations),event.usage.input_tokens!=null&&(snapshot.usage.input_tokens=event.usage.input_tokens),event.usage.cache_creation_input_tokens!=
null&&(snapshot.usage.cache_creation_input_tokens=event.usage.cache_creation_input_tokens),event.usage.cache_read_input_tokens!=null&&(snapshot.usage.cache_read_input_tokens=
event.usage.cache_read_input_tokens),event.usage.server_tool_use!=null&&(snapshot.usage.server_tool_use=event.usage.server_tool_use),event.usage.iterations!=null&&
(snapshot.usage.iterations=event.usage.iterations),event.usage.fallback_credit!=null&&(snapshot.usage.fallback_credit=event.usage.fallback_credit),event.usage.output_tokens_details!=
null&&(snapshot.usage.output_tokens_details=event.usage.output_tokens_details),snapshot;case"content_block_start":return snapshot.incomplete_content&&(snapshot.
incomplete_content=[]),snapshot.content.push(event.content_block),event.content_block.type==="fallback"&&(snapshot.model=event.content_block.to.model),snapshot;case"\
content_block_delta":{const snapshotContent=snapshot.content.at(event.index);switch(event.delta.type){case"text_delta":{snapshotContent?.type==="text"&&(snapshot.
content[event.index]={...snapshotContent,text:(snapshotContent.text||"")+event.delta.text});break}case"citations_delta":{snapshotContent?.type==="text"&&(snapshot.
content[event.index]={...snapshotContent,citations:[...snapshotContent.citations??[],event.delta.citation]});break}case"input_json_delta":{if(snapshotContent&&tracksToolInput(
snapshotContent)){const jsonBuf=(snapshotContent[JSON_BUF_PROPERTY]||"")+event.delta.partial_json;snapshot.content[event.index]=withLazyInput(snapshotContent,jsonBuf)}
break}case"thinking_delta":{snapshotContent?.type==="thinking"&&(snapshot.content[event.index]={...snapshotContent,thinking:snapshotContent.thinking+event.delta.
thinking});break}case"signature_delta":{snapshotContent?.type==="thinking"&&(snapshot.content[event.index]={...snapshotContent,signature:event.delta.signature});
break}case"compaction_delta":{if(snapshotContent?.type==="compaction"){const block={...snapshotContent,content:event.delta.content};"encrypted_content"in event.
delta&&(block.encrypted_content=event.delta.encrypted_content),snapshot.content[event.index]=block}break}default:(0,utils_values.f2)(event.delta)}return snapshot}case"\
content_block_stop":{if(event.incomplete)return snapshot.incomplete_content=snapshot.content.splice(event.index,1).flatMap(toIncompleteContent),snapshot;const snapshotContent=snapshot.
content.at(event.index);if(snapshotContent&&tracksToolInput(snapshotContent)&&JSON_BUF_PROPERTY in snapshotContent){let input;try{input=snapshotContent.input}catch(err){
input={},(0,tslib.g)(this,_BetaMessageStream_handleError,"f").call(this,(0,tslib.g)(this,_BetaMessageStream_instances,"m",_BetaMessageStream_toolInputParseError).
call(this,snapshotContent,err))}Object.defineProperty(snapshotContent,"input",{value:input,enumerable:!0,configurable:!0,writable:!0})}return snapshot}default:return snapshot}},
_BetaMessageStream_toolInputParseError=function(block,err){const jsonBuf=block[JSON_BUF_PROPERTY];return new core_error.pJ(`Unable to parse tool parameter JSON \
from model. Please retry your request or adjust your prompt. Error: ${err}. JSON: ${jsonBuf}`)},Symbol.asyncIterator)](){const pushQueue=[],readQueue=[];let done=!1,
pendingError;return this.on("_rawEvent",event=>{const reader=readQueue.shift();reader?reader.resolve(event):pushQueue.push(event)}),this.on("end",()=>{done=!0;for(const reader of readQueue)
reader.resolve(void 0);readQueue.length=0}),this.on("abort",err=>{done=!0;for(const reader of readQueue)reader.reject(err);readQueue.length=0}),this.on("error",
err=>{done=!0,readQueue.length||(pendingError=err);for(const reader of readQueue)reader.reject(err);readQueue.length=0}),{next:async()=>{if(!pushQueue.length){if(pendingError){
const error=pendingError;throw pendingError=void 0,error}return done?{value:void 0,done:!0}:new Promise((resolve,reject)=>readQueue.push({resolve,reject})).then(
chunk2=>chunk2?{value:chunk2,done:!1}:{value:void 0,done:!0})}return{value:pushQueue.shift(),done:!1}},return:async()=>(this.abort(),{value:void 0,done:!0})}}toReadableStream(){
return new Stream(this[Symbol.asyncIterator].bind(this),this.controller).toReadableStream()}}return BetaMessageStream2})();const TOOLSET_TYPE_TO_FAMILY={browser_toolset_20260801:"\
browser",computer_toolset_20260801:"computer"};function toolsetFamily(toolset){return TOOLSET_TYPE_TO_FAMILY[toolset.type]}function isRunnableToolset(t){return"\
run"in t&&t.type!=null&&Object.prototype.hasOwnProperty.call(TOOLSET_TYPE_TO_FAMILY,t.type)}var ToolsetUsageError=(()=>{class ToolsetUsageError2 extends core_error.
pJ{constructor(message,options){super(message),options&&"cause"in options&&(this.cause=options.cause)}}return ToolsetUsageError2._errorName="ToolsetUsageError",
ToolsetUsageError2})(),ToolsetConfigError=null,ToolsetContractError=(()=>{class ToolsetContractError2 extends ToolsetUsageError{}return ToolsetContractError2._errorName=
"ToolsetContractError",ToolsetContractError2})(),ToolsetClosedError=null;class UnknownMemberError extends tools_ToolError.v{constructor(name,family){super(`Erro\
r: unknown ${family} toolset member '${quotedName(name)}'`),this.name="UnknownMemberError"}}class DisabledMemberError extends tools_ToolError.v{constructor(name){
super(`The '${name}' action is not permitted by this application's permissions and cannot be used in this session.`),this.name="DisabledMemberError"}}class UnavailableMemberError extends tools_ToolError.
v{constructor(name,family){super(`The ${family} toolset member '${name}' is not available in this environment.`),this.name="UnavailableMemberError"}}class InvalidMemberInputError extends tools_ToolError.
v{constructor(name,family,problem){super(`invalid input for ${family} member '${name}': ${problem}`),this.name="InvalidMemberInputError"}}class URLRefusedError extends tools_ToolError.
v{constructor(reason){super(logSafe(reason)),this.name="URLRefusedError"}}class ConfirmDeclinedError extends tools_ToolError.v{constructor(name){super(`The user\
 did not grant permission to run '${name}'. Do not retry it unless the user asks you to.`),this.name="ConfirmDeclinedError"}}class ConfirmFailedError extends tools_ToolError.
v{constructor(name){super(`Permission to run '${name}' could not be obtained (the confirmation prompt failed). Do not retry it unless the user asks you to.`),this.
name="ConfirmFailedError"}}class UploadRefusedError extends tools_ToolError.v{constructor(reason){super(reason),this.name="UploadRefusedError"}}const NO_UPLOAD_ROOTS="\
file_upload has no configured upload roots",NOT_EXECUTED="Not executed: an earlier action in this turn failed.",NOT_EXECUTED_BY_FAMILY={browser:NOT_EXECUTED,computer:"\
Not executed: an earlier computer action in this turn failed."};function notExecutedText(family){return Object.prototype.hasOwnProperty.call(NOT_EXECUTED_BY_FAMILY,
family)?NOT_EXECUTED_BY_FAMILY[family]:NOT_EXECUTED}function toolsetResultBlock(toolUse,content,isError=!1){return isError&&(content===""||Array.isArray(content)&&
content.length===0)&&(content="The tool call failed with an empty error message."),{type:"tool_result",tool_use_id:toolUse.id,toolset_name:toolUse.toolset_name??
null,content,...isError?{is_error:!0}:{}}}function throwIfPropagates(error,ctx){if(error instanceof ToolsetUsageError)throw error;throwIfAborted(ctx.signal)}function throwIfAborted(signal){
if(signal?.aborted)throw new core_error.cH}function classify(error,ctx){return throwIfPropagates(error,ctx),error instanceof ToolError?error:new ToolError(wellFormed(
thrownErrorText(error)))}async function runToolsetMember(toolset,toolUse,options={}){const family=toolsetFamily(toolset);if(toolUse.toolset_name!==family)throw new ToolsetContractError(
`tool_use ${JSON.stringify(toolUse.id)} (toolset_name=${JSON.stringify(toolUse.toolset_name??null)}, name=${JSON.stringify(toolUse.name)}) is not a member call \
of the ${JSON.stringify(family)} toolset`);const ctx={...options,toolUse,toolUseBlock:toolUse};try{return toolsetResultBlock(toolUse,await toolset.run(ctx,toolUse))}catch(e){
return throwIfPropagates(e,ctx),toolsetResultBlock(toolUse,errorTextContent(e instanceof tools_ToolError.v?e.content:errorText(e)),!0)}}var _BetaToolRunnerStream_instances,
_BetaToolRunnerStream_onToolCall,_BetaToolRunnerStream_emitted,_BetaToolRunnerStream_readers,_BetaToolRunnerStream_toolCalls,_BetaToolRunnerStream_closed,_BetaToolRunnerStream_ready,
_BetaToolRunnerStream_startsCalls,_BetaToolRunnerStream_track,_BetaToolRunnerStream_release,_BetaToolRunnerStream_removeReader,BetaToolRunnerStream=(()=>{class BetaToolRunnerStream2 extends BetaMessageStream{constructor(params,onToolCall,client){
super(params,{client}),_BetaToolRunnerStream_instances.add(this),_BetaToolRunnerStream_onToolCall.set(this,void 0),_BetaToolRunnerStream_emitted.set(this,0),_BetaToolRunnerStream_readers.
set(this,[]),_BetaToolRunnerStream_toolCalls.set(this,[]),_BetaToolRunnerStream_closed.set(this,void 0),_BetaToolRunnerStream_ready.set(this,[]),_BetaToolRunnerStream_startsCalls.
set(this,!0),(0,tslib.G)(this,_BetaToolRunnerStream_onToolCall,onToolCall,"f")}get toolCalls(){return(0,tslib.g)(this,_BetaToolRunnerStream_toolCalls,"f")}addWaitingCalls(toolUses){
(0,tslib.g)(this,_BetaToolRunnerStream_toolCalls,"f").push(...toolUses),toolUses.length&&(0,tslib.G)(this,_BetaToolRunnerStream_startsCalls,!1,"f")}_deliverEvent(event,snapshot){
var _a2;(0,tslib.G)(this,_BetaToolRunnerStream_emitted,(_a2=(0,tslib.g)(this,_BetaToolRunnerStream_emitted,"f"),_a2++,_a2),"f");const block=event.type==="conten\
t_block_stop"?snapshot?.content[event.index]:void 0,closed=block?.type==="tool_use"?block:void 0;closed&&(0,tslib.g)(this,_BetaToolRunnerStream_toolCalls,"f").push(
closed),super._deliverEvent(event,snapshot),(0,tslib.g)(this,_BetaToolRunnerStream_instances,"m",_BetaToolRunnerStream_track).call(this,event,closed),(0,tslib.g)(
this,_BetaToolRunnerStream_instances,"m",_BetaToolRunnerStream_release).call(this)}[(_BetaToolRunnerStream_onToolCall=new WeakMap,_BetaToolRunnerStream_emitted=
new WeakMap,_BetaToolRunnerStream_readers=new WeakMap,_BetaToolRunnerStream_toolCalls=new WeakMap,_BetaToolRunnerStream_closed=new WeakMap,_BetaToolRunnerStream_ready=
new WeakMap,_BetaToolRunnerStream_startsCalls=new WeakMap,_BetaToolRunnerStream_instances=new WeakSet,Symbol.asyncIterator)](){const iterator=super[Symbol.asyncIterator](),
reader={handled:(0,tslib.g)(this,_BetaToolRunnerStream_emitted,"f")};(0,tslib.g)(this,_BetaToolRunnerStream_readers,"f").push(reader);let holdsEvent=!1;return{next:async()=>{
holdsEvent&&(holdsEvent=!1,reader.handled++,(0,tslib.g)(this,_BetaToolRunnerStream_instances,"m",_BetaToolRunnerStream_release).call(this));try{const result=await iterator.
next();return holdsEvent=!result.done,result.done&&(0,tslib.g)(this,_BetaToolRunnerStream_instances,"m",_BetaToolRunnerStream_removeReader).call(this,reader),result}catch(error){
throw(0,tslib.g)(this,_BetaToolRunnerStream_instances,"m",_BetaToolRunnerStream_removeReader).call(this,reader),error}},return:async()=>{const result=iterator.return?.();
return(0,tslib.g)(this,_BetaToolRunnerStream_instances,"m",_BetaToolRunnerStream_removeReader).call(this,reader),await result??{value:void 0,done:!0}}}}}return _BetaToolRunnerStream_track=
function(event,closed){if(!(0,tslib.g)(this,_BetaToolRunnerStream_startsCalls,"f"))return;if(event.type==="content_block_start"&&event.content_block.type==="fal\
lback"){(0,tslib.G)(this,_BetaToolRunnerStream_startsCalls,!1,"f"),(0,tslib.G)(this,_BetaToolRunnerStream_closed,void 0,"f");return}const movedOn=event.type==="\
content_block_start"||event.type==="message_delta"&&event.delta.stop_reason==="tool_use";(0,tslib.g)(this,_BetaToolRunnerStream_closed,"f")&&movedOn&&((0,tslib.
g)(this,_BetaToolRunnerStream_ready,"f").push({toolUse:(0,tslib.g)(this,_BetaToolRunnerStream_closed,"f"),event:(0,tslib.g)(this,_BetaToolRunnerStream_emitted,"\
f")}),(0,tslib.G)(this,_BetaToolRunnerStream_closed,void 0,"f")),closed&&(0,tslib.G)(this,_BetaToolRunnerStream_closed,closed,"f")},_BetaToolRunnerStream_release=
function(){if(this.errored||this.controller.signal.aborted)return;const handled=Math.min((0,tslib.g)(this,_BetaToolRunnerStream_emitted,"f"),...(0,tslib.g)(this,
_BetaToolRunnerStream_readers,"f").map(reader=>reader.handled));for(;(0,tslib.g)(this,_BetaToolRunnerStream_ready,"f")[0]&&(0,tslib.g)(this,_BetaToolRunnerStream_ready,
"f")[0].event<=handled;)(0,tslib.g)(this,_BetaToolRunnerStream_onToolCall,"f").call(this,(0,tslib.g)(this,_BetaToolRunnerStream_ready,"f").shift().toolUse)},_BetaToolRunnerStream_removeReader=
function(reader){const index=(0,tslib.g)(this,_BetaToolRunnerStream_readers,"f").indexOf(reader);index>=0&&((0,tslib.g)(this,_BetaToolRunnerStream_readers,"f").
splice(index,1),(0,tslib.g)(this,_BetaToolRunnerStream_instances,"m",_BetaToolRunnerStream_release).call(this))},BetaToolRunnerStream2})();function betaAutoResumeMiddleware(options){
if(options.maxResumes===void 0&&options.shouldResume===void 0)throw new TypeError("Expected at least one of `maxResumes` or `shouldResume`");const middleware=async(request,next,ctx)=>{
const[path2]=(ctx.options?.path??"").split("?");if(!ctx.options||path2!=="/v1/messages"||ctx.options.__qualifiers?.beta!=="true"||typeof request.body!="string")
return next(request);const body=JSON.parse(request.body),resumesItself=hasHelper(request.headers,"message-thread");if(body.thread&&!resumesItself)return next(request);
!("resumption"in body)&&!continuesPausedTurn(body.messages)&&(body.resumption={type:"enabled"});const sent={...withMiddlewareHeaders(request,{betas:["resumption\
-2026-10-08"],helper:"auto-resume-middleware"}),body:JSON.stringify(body)};if(body.resumption?.type!=="enabled")return next(sent);if(hasHelper(request.headers,"\
fallback-refusal-middleware"))throw resumptionWithFallbackError();resumers.set(ctx,sent);const first=await next(sent);if(resumesItself||!first.ok||resumers.get(
ctx)!==sent)return first;const turn=new ResumedTurn(options,ctx.options),resume=()=>ctx._request({...sent,body:JSON.stringify(turn.nextBody(body))},next);if(ctx.
options.stream){const aborter=new AbortController;sent.signal=aborter.signal;const firstEvents=readFirstEvents(first,aborter.signal,ctx._streamIdleTimeout),events=joinStreams(
turn,{response:first,events:firstEvents},()=>resume()._thenUnwrap((_,props)=>({response:props.response,events:readResumedEvents(props)}))),joined=new Response(toBody(
events,request.signal,aborter),first);return Object.defineProperty(joined,"url",{value:first.url}),selfTimedResponses.add(joined),joined}const{bodyTimeout,controller=new AbortController}=lastFetches.
get(ctx.options)??{},read=ctx.parse(first).catch(()=>null),message=await withTimeout(read,bodyTimeout,controller,"Timed out reading the response body.");if(!message)
return first;const{data,response}=await joinMessages(turn,{data:message,response:first},()=>resume().withResponse());if(response===first)return first;const headers=new Headers(
response.headers);return headers.delete("content-length"),new Response(JSON.stringify(data),{status:response.status,headers})};return limits.set(middleware,options),
middleware}const limits=new WeakMap;function autoResumeOptions(client){for(let i=client.middleware.length-1;i>=0;i--){const options=limits.get(client.middleware[i]);
if(options)return options}}const resumers=new WeakMap;function isAutoResumed(ctx){return resumers.has(ctx)}function continuesPausedTurn(messages){return messages.
length===0||/_tool_(use|result)$/.test(lastBlockType(messages))}async function*readEvents(props){const{response,controller,streamIdleTimeout}=props;for await(const{
event,data}of _iterSSEMessages(response,controller,streamIdleTimeout))event==="error"||event==="ping"?yield{...safeJSON(data)??{message:data},type:event}:event&&
data&&(yield JSON.parse(data))}async function*readFirstEvents(response,signal,streamIdleTimeout=null){const controller=new AbortController,detach=linkAbort(signal,
controller);try{yield*readEvents({response,controller,streamIdleTimeout})}finally{detach()}}async function*readResumedEvents(props){const{response,controller,errorOptions}=props,
events=readEvents(props);try{for await(const event of events){if(event.type==="error")throw new APIError(void 0,event,void 0,response.headers,event.error?.type,
errorOptions);yield event}}finally{releaseRequestSignal(controller)}}function toBody(events,signal,aborter){const detach=linkAbort(signal,aborter);let onPull=()=>{};
const pump=async controller=>{for await(const event of events){const pulled=new Promise(resolve=>onPull=resolve);controller.enqueue(emit(event.type,event)),await pulled}
controller.close()};return new ReadableStream({start(controller){pump(controller).catch(error=>controller.error(signal?.aborted?signal.reason:error)).finally(detach)},
pull:()=>onPull(),cancel:()=>{detach(),aborter.abort(),events.return(void 0)}})}function resumptionToken({stop_details}){const resumption=stop_details&&"resumpt\
ion"in stop_details?stop_details.resumption:void 0;return resumption?.type==="available"?resumption.token:void 0}function sendsToken({resumption}){return resumption?.
type==="enabled"&&!!resumption.token}function joinLastTurn(messages){const earlier=[...messages],content=[];for(let last=earlier.at(-1);last?.role==="assistant";last=
earlier.at(-1))content.unshift(...toBlocks(last.content)),earlier.pop();return content.length?[...earlier,{role:"assistant",content}]:earlier}function toBlocks(content){
return typeof content!="string"?content:content?[{type:"text",text:content}]:[]}function resumption_lastBlockType(messages){const content=messages.at(-1)?.content;
return(Array.isArray(content)?content.at(-1):void 0)?.type??""}function withContainerID(container,id){return(0,utils_values.sA)(container)?{...container,id}:id}
var promise=__webpack_require__(67793);function splitToolRunnerParams(params){const{stream,max_iterations,runToolsEagerly,thread,...threadParams}=params;if(thread!==
void 0&&thread!==!1)throw new TypeError("`thread` cannot be set in the params of a tool runner. The runner sets it for each request itself. To run without a mes\
sage thread, pass `thread: false`.");return{settings:{stream,max_iterations,runToolsEagerly},thread,threadParams}}function toolDefinition(tool){if(!("run"in tool))
return tool;const apiKeys=BETA_CLIENT_TOOL_UNION_KEYS,fields="toJSON"in tool&&typeof tool.toJSON=="function"?tool.toJSON():tool;return{...Object.fromEntries(Object.
entries(fields).filter(([key])=>apiKeys.includes(key))),...wasCreatedByStainlessHelper(tool)&&{[SDK_HELPER_SYMBOL]:tool[SDK_HELPER_SYMBOL]}}}var _ThreadState_instances,
_ThreadState_fields,_ThreadState_stored,_ThreadState_staged,_ThreadState_cutOffResume,_ThreadState_anchor,_ThreadState_turn,_ThreadState_turnNumber,_ThreadState_updatedAtTurn,
_ThreadState_logger,_ThreadState_lastReply_get,_ThreadState_repeatsLastReply,_ThreadState_isChanged,_ThreadState_startNewThread,_ThreadState_restoreToken,_ThreadState_retryPartialTurn,
_ThreadState_dropsRefusedTurn,_ThreadState_storeTurn,_ThreadState_takeBackStop,_ThreadState_isTokenStale_get,_ThreadState_withResumption,_ThreadState_adoptContainer,
_ThreadState_checkCreateOnly,_ThreadState_requestOptions;class Turn{constructor(fields,sentWith,ownMessages,ownCreateOnly,threading){this.fields=fields,this.sentWith=
sentWith,this.ownMessages=ownMessages,this.ownCreateOnly=ownCreateOnly,this.deferredMessages=[],this.replacementHistory=null,this.storedBeforeStop=null,this.clearedToken=
null,this.createOnly=threading?createOnlyJSON(fields):null;const{system,tools,resumption,...otherFields}=fields;this.otherFields=JSON.stringify(Object.entries(definedEntries(
otherFields)).sort(([a],[b])=>a<b?-1:1))}}var ThreadState=(()=>{class ThreadState2{constructor({params,options,threading,logger}){_ThreadState_instances.add(this),
_ThreadState_fields.set(this,void 0),_ThreadState_stored.set(this,[]),_ThreadState_staged.set(this,[]),_ThreadState_cutOffResume.set(this,null),_ThreadState_anchor.
set(this,void 0),_ThreadState_turn.set(this,null),_ThreadState_turnNumber.set(this,0),_ThreadState_updatedAtTurn.set(this,new Map),this.hasResumptionBeta=!1,this.
toolCalls=new Map,_ThreadState_logger.set(this,void 0);const{messages,unsupportedRequestBehavior,...fields}=params;rejectThreadField(fields),this.options=options,
this.unsupportedRequestBehavior=unsupportedRequestBehavior??"error",(0,tslib.G)(this,_ThreadState_fields,fields,"f"),(0,tslib.G)(this,_ThreadState_anchor,threading?
{type:"create",replacesLostThread:!1}:{type:"never_threaded"},"f"),(0,tslib.G)(this,_ThreadState_logger,logger,"f"),this.push(messages??[])}get isThread(){return(0,tslib.
g)(this,_ThreadState_anchor,"f").type!=="never_threaded"}get threading(){return(0,tslib.g)(this,_ThreadState_anchor,"f").type==="create"||(0,tslib.g)(this,_ThreadState_anchor,
"f").type==="continue"}get previousMessageId(){return(0,tslib.g)(this,_ThreadState_anchor,"f").type==="continue"?(0,tslib.g)(this,_ThreadState_anchor,"f").previousMessageId:
null}get messages(){const messages=(0,tslib.g)(this,_ThreadState_turn,"f")?.replacementHistory?.slice()??[...(0,tslib.g)(this,_ThreadState_stored,"f"),...(0,tslib.
g)(this,_ThreadState_staged,"f")].map(entry=>entry.param);return(0,tslib.g)(this,_ThreadState_turn,"f")&&messages.push(...(0,tslib.g)(this,_ThreadState_turn,"f").
deferredMessages.map(toMessageParam)),messages}get params(){const ownCreateOnly=(0,tslib.g)(this,_ThreadState_anchor,"f").type==="create"?(0,tslib.g)(this,_ThreadState_turn,
"f")?.ownCreateOnly:void 0;return{...(0,tslib.g)(this,_ThreadState_fields,"f"),...ownCreateOnly,messages:this.messages}}push(messages){if((0,tslib.g)(this,_ThreadState_turn,
"f")){(0,tslib.g)(this,_ThreadState_turn,"f").deferredMessages.push(...messages);return}for(const message of messages)(0,tslib.g)(this,_ThreadState_instances,"m",
_ThreadState_repeatsLastReply).call(this,message)||(0,tslib.g)(this,_ThreadState_staged,"f").push({param:toMessageParam(message),reply:null})}update(fields={},options={}){
rejectThreadField(fields);for(const field of Object.keys(definedEntries(fields)))field==="tools"&&!(0,tslib.g)(this,_ThreadState_instances,"m",_ThreadState_isChanged).
call(this,field,fields)||(0,tslib.g)(this,_ThreadState_updatedAtTurn,"f").set(field,(0,tslib.g)(this,_ThreadState_turnNumber,"f"));options.headers!==void 0&&(0,tslib.
g)(this,_ThreadState_updatedAtTurn,"f").set("headers",(0,tslib.g)(this,_ThreadState_turnNumber,"f")),(0,tslib.G)(this,_ThreadState_fields,{...(0,tslib.g)(this,_ThreadState_fields,
"f"),...definedEntries(fields)},"f"),this.options={...this.options,...definedEntries(options)};for(const field of CREATE_ONLY_FIELDS)fields[field]!==void 0&&delete(0,tslib.
g)(this,_ThreadState_turn,"f")?.ownCreateOnly[field]}fork(fields=(0,tslib.g)(this,_ThreadState_fields,"f")){const fork=new ThreadState2({params:{...fields,unsupportedRequestBehavior:this.
unsupportedRequestBehavior},options:this.options,threading:(0,tslib.g)(this,_ThreadState_anchor,"f").type!=="never_threaded",logger:(0,tslib.g)(this,_ThreadState_logger,
"f")});return this.threading||fork.stopThreading(),(0,tslib.G)(fork,_ThreadState_cutOffResume,(0,tslib.g)(this,_ThreadState_cutOffResume,"f"),"f"),fork.hasResumptionBeta=
this.hasResumptionBeta,fork.toolCalls=new Map(this.toolCalls),(0,tslib.G)(fork,_ThreadState_turnNumber,(0,tslib.g)(this,_ThreadState_turnNumber,"f"),"f"),(0,tslib.
G)(fork,_ThreadState_updatedAtTurn,new Map((0,tslib.g)(this,_ThreadState_updatedAtTurn,"f")),"f"),(0,tslib.g)(this,_ThreadState_turn,"f")?.replacementHistory?(0,tslib.
G)(fork,_ThreadState_staged,(0,tslib.g)(this,_ThreadState_turn,"f").replacementHistory.map(param=>({param,reply:null})),"f"):((0,tslib.G)(fork,_ThreadState_stored,
[...(0,tslib.g)(this,_ThreadState_stored,"f")],"f"),(0,tslib.G)(fork,_ThreadState_staged,[...(0,tslib.g)(this,_ThreadState_staged,"f")],"f")),(0,tslib.g)(this,_ThreadState_turn,
"f")&&fork.push((0,tslib.g)(this,_ThreadState_turn,"f").deferredMessages),fork}setParams({messages,...fields}){for(const field of Object.keys({...(0,tslib.g)(this,
_ThreadState_fields,"f"),...fields}))(0,tslib.g)(this,_ThreadState_instances,"m",_ThreadState_isChanged).call(this,field,fields)&&(0,tslib.g)(this,_ThreadState_updatedAtTurn,
"f").set(field,(0,tslib.g)(this,_ThreadState_turnNumber,"f"));(0,tslib.G)(this,_ThreadState_fields,fields,"f"),(0,tslib.g)(this,_ThreadState_turn,"f")&&((0,tslib.
g)(this,_ThreadState_turn,"f").ownCreateOnly={}),this.setMessages(messages)}setMessages(messages){const entries=[...(0,tslib.g)(this,_ThreadState_stored,"f"),...(0,tslib.
g)(this,_ThreadState_staged,"f")];if((0,tslib.g)(this,_ThreadState_turn,"f")){const sent=entries.map(entry=>entry.param);startsWith(messages,sent)?((0,tslib.g)(
this,_ThreadState_turn,"f").replacementHistory=null,(0,tslib.g)(this,_ThreadState_turn,"f").deferredMessages=messages.slice(sent.length)):((0,tslib.g)(this,_ThreadState_turn,
"f").replacementHistory=messages,(0,tslib.g)(this,_ThreadState_turn,"f").deferredMessages=[]);return}startsWith(messages,(0,tslib.g)(this,_ThreadState_stored,"f").
map(entry=>entry.param))||((0,tslib.G)(this,_ThreadState_stored,[],"f"),this.threading&&(0,tslib.G)(this,_ThreadState_anchor,{type:"create",replacesLostThread:!1},
"f")),(0,tslib.G)(this,_ThreadState_staged,[],"f");const key=({role,content})=>JSON.stringify([role,content]);let replies;for(const message of messages.slice((0,tslib.
g)(this,_ThreadState_stored,"f").length)){if((0,tslib.g)(this,_ThreadState_instances,"m",_ThreadState_repeatsLastReply).call(this,message))continue;let recorded;
message.role==="assistant"&&(replies??(replies=new Map(entries.filter(entry=>entry.reply).map(entry=>[key(entry.param),entry]))),recorded=replies.get(key(message))),
(0,tslib.g)(this,_ThreadState_staged,"f").push({...recorded??{reply:null},param:toMessageParam(message)})}}get hasTurnToSend(){return(0,tslib.g)(this,_ThreadState_staged,
"f").length>0||isUnfinishedStopReason((0,tslib.g)(this,_ThreadState_stored,"f").at(-1)?.reply?.stop_reason)}startTurn(messages,fields){var _a2;if((0,tslib.g)(this,
_ThreadState_turn,"f"))throw new core_error.pJ("Another `send()`, `parse()` or `stream()` is already in progress on this thread");rejectThreadField(fields);const alreadyStaged=(0,tslib.
g)(this,_ThreadState_staged,"f").length;this.push(messages);const ownMessages=(0,tslib.g)(this,_ThreadState_staged,"f").slice(alreadyStaged);(0,tslib.g)(this,_ThreadState_instances,
"m",_ThreadState_retryPartialTurn).call(this);const overrides=(0,tslib.g)(this,_ThreadState_instances,"m",_ThreadState_withResumption).call(this,definedEntries(
fields));overrides.resumption===void 0&&(0,tslib.g)(this,_ThreadState_instances,"a",_ThreadState_isTokenStale_get)&&(overrides.resumption={type:"enabled"});const ownCreateOnly={};
fields.system!==void 0&&(ownCreateOnly.system=fields.system),fields.tools!==void 0&&(ownCreateOnly.tools=fields.tools);const{headers,...sent}={...(0,tslib.g)(this,
_ThreadState_fields,"f"),...overrides},lastComplete=(0,tslib.g)(this,_ThreadState_stored,"f").filter(entry=>entry.reply&&!entry.partial).at(-1)?.reply;!sendsToken(
sent)&&!(lastComplete&&resumptionToken(lastComplete))&&(this.toolCalls=new Map);const{fallback_credit_token,...carried}=overrides;return(0,tslib.G)(this,_ThreadState_turnNumber,
(_a2=(0,tslib.g)(this,_ThreadState_turnNumber,"f"),_a2++,_a2),"f"),(0,tslib.G)(this,_ThreadState_turn,new Turn(sent,{...carried,resumption:sent.resumption??null},
ownMessages,ownCreateOnly,this.threading),"f")}endTurn(turn){turn.storedBeforeStop!==null&&((0,tslib.g)(this,_ThreadState_instances,"m",_ThreadState_takeBackStop).
call(this,turn),turn.ownMessages.length||(0,tslib.g)(this,_ThreadState_instances,"m",_ThreadState_restoreToken).call(this,turn),this.previousMessageId!==null&&(0,tslib.
g)(this,_ThreadState_instances,"m",_ThreadState_startNewThread).call(this,"resume_failed")),(0,tslib.G)(this,_ThreadState_turn,null,"f"),(0,tslib.G)(this,_ThreadState_staged,
(0,tslib.g)(this,_ThreadState_staged,"f").filter(entry=>!turn.ownMessages.includes(entry)),"f"),turn.replacementHistory&&this.setMessages(turn.replacementHistory),
this.push(turn.deferredMessages)}recoversFrom(turn,error){if(!(error instanceof core_error.LG))return!1;const continuesUnthreaded=this.unsupportedRequestBehavior===
"continue_unthreaded",reason=replayReason(error);if(reason!==null&&(0,tslib.g)(this,_ThreadState_anchor,"f").type==="continue"){const{replayedWith}=(0,tslib.g)(
this,_ThreadState_anchor,"f");return reason==="thread_not_found"&&continuesUnthreaded&&replayedWith===turn.otherFields?((0,tslib.g)(this,_ThreadState_logger,"f").
info(`The server lost the thread again right after a replay; continuing without a thread: previous_message_id=${(0,tslib.g)(this,_ThreadState_anchor,"f").previousMessageId}`),
this.stopThreading()):(0,tslib.g)(this,_ThreadState_instances,"m",_ThreadState_startNewThread).call(this,reason),!0}const unsupported=unsupportedFeatures(error);
return unsupported!==null&&this.threading&&continuesUnthreaded?((0,tslib.g)(this,_ThreadState_logger,"f").info(`The server cannot thread this request; continuin\
g without a thread: unsupported=${unsupported.join(",")}`),this.stopThreading(),!0):!1}stopThreading(){this.threading&&(0,tslib.G)(this,_ThreadState_anchor,{type:"\
unthreaded"},"f")}recordPartialReply(turn,snapshot,completedBlocks){(0,tslib.g)(this,_ThreadState_instances,"m",_ThreadState_takeBackStop).call(this,turn);const token=sentToken(
turn.fields);token&&token===sentToken((0,tslib.g)(this,_ThreadState_fields,"f"))&&(0,tslib.G)(this,_ThreadState_cutOffResume,{token,messageCount:(0,tslib.g)(this,
_ThreadState_stored,"f").length+(0,tslib.g)(this,_ThreadState_staged,"f").length},"f"),!(0,tslib.g)(this,_ThreadState_instances,"m",_ThreadState_dropsRefusedTurn).
call(this,snapshot)&&((0,tslib.g)(this,_ThreadState_instances,"m",_ThreadState_restoreToken).call(this,turn),turn.fields.resumption===null&&(turn.sentWith.resumption=
{type:"disabled"}),(0,tslib.g)(this,_ThreadState_instances,"m",_ThreadState_storeTurn).call(this,turn,partialReply(snapshot,completedBlocks),{partial:!0}),this.
previousMessageId!==null&&(0,tslib.g)(this,_ThreadState_instances,"m",_ThreadState_startNewThread).call(this,"stream_ended_before_message_stop"))}retryResumableTurn({
autoResumes}){const last=(0,tslib.g)(this,_ThreadState_stored,"f").at(-1);if(!last?.reply)return;const{resumption}=last.sentWith;(resumption?resumption.type==="\
enabled":autoResumes)&&(0,tslib.g)(this,_ThreadState_instances,"m",_ThreadState_retryPartialTurn).call(this)}dropStaleToken(){(0,tslib.g)(this,_ThreadState_instances,
"a",_ThreadState_isTokenStale_get)&&(0,tslib.G)(this,_ThreadState_fields,{...(0,tslib.g)(this,_ThreadState_fields,"f"),resumption:{type:"enabled"}},"f")}recordReply(turn,message){
this.hasResumptionBeta=message.incomplete_content!=null,sendsToken((0,tslib.g)(this,_ThreadState_fields,"f"))&&(0,tslib.G)(this,_ThreadState_fields,{...(0,tslib.
g)(this,_ThreadState_fields,"f"),resumption:{type:"enabled"}},"f"),(0,tslib.g)(this,_ThreadState_instances,"m",_ThreadState_takeBackStop).call(this,turn),!(0,tslib.
g)(this,_ThreadState_instances,"m",_ThreadState_dropsRefusedTurn).call(this,message)&&((0,tslib.g)(this,_ThreadState_instances,"m",_ThreadState_storeTurn).call(
this,turn,message,{partial:!1}),(0,tslib.g)(this,_ThreadState_anchor,"f").type==="create"&&(0,tslib.G)(this,_ThreadState_fields,{...(0,tslib.g)(this,_ThreadState_fields,
"f"),...turn.ownCreateOnly},"f"),this.threading&&turn.createOnly&&((0,tslib.G)(this,_ThreadState_anchor,{type:"continue",previousMessageId:message.id,createdWith:turn.
createOnly,replayedWith:(0,tslib.g)(this,_ThreadState_anchor,"f").type==="create"&&(0,tslib.g)(this,_ThreadState_anchor,"f").replacesLostThread?turn.otherFields:
null},"f"),message.usage.iterations?.some(iteration=>iteration.type==="fallback_message")&&(0,tslib.g)(this,_ThreadState_instances,"m",_ThreadState_startNewThread).
call(this,"fallback_message")),message.container&&(0,tslib.g)(this,_ThreadState_instances,"m",_ThreadState_adoptContainer).call(this,message.container.id))}recordStop(turn,message){
(0,tslib.g)(this,_ThreadState_instances,"m",_ThreadState_takeBackStop).call(this,turn);const storedBeforeStop=(0,tslib.g)(this,_ThreadState_stored,"f").length,token=sentToken(
(0,tslib.g)(this,_ThreadState_fields,"f"));this.recordReply(turn,message),token&&token===sentToken(turn.fields)&&(turn.clearedToken={token,replacedWith:(0,tslib.
g)(this,_ThreadState_fields,"f").resumption}),turn.storedBeforeStop=storedBeforeStop,turn.sentWith=(0,tslib.g)(this,_ThreadState_instances,"m",_ThreadState_withResumption).
call(this,{resumption:{type:"enabled"},headers:turn.sentWith.headers});const{headers,...fields}=turn.sentWith;turn.fields={...turn.fields,...fields}}get hasToken(){
return this.nextToken!==void 0||sendsToken((0,tslib.g)(this,_ThreadState_fields,"f"))}get isPaused(){return this.hasToken||this.endingReply?.stop_reason==="paus\
e_turn"}get nextTurnSendsToken(){return sendsToken({...(0,tslib.g)(this,_ThreadState_fields,"f"),...(0,tslib.g)(this,_ThreadState_instances,"m",_ThreadState_withResumption).
call(this,{})})}get nextTurnDropsToken(){return(0,tslib.g)(this,_ThreadState_staged,"f").length>0&&(0,tslib.g)(this,_ThreadState_instances,"a",_ThreadState_isTokenStale_get)}get nextToken(){
return this.endingReply?resumptionToken(this.endingReply):void 0}get endingReply(){const last=(0,tslib.g)(this,_ThreadState_staged,"f").at(-1)??(0,tslib.g)(this,
_ThreadState_stored,"f").at(-1);return(!(0,tslib.g)(this,_ThreadState_staged,"f").length&&last?.reply&&last.partial?(0,tslib.g)(this,_ThreadState_stored,"f").at(
-2):last)?.reply??null}callsToAnswer(message){const entries=[...(0,tslib.g)(this,_ThreadState_stored,"f"),...(0,tslib.g)(this,_ThreadState_staged,"f")];let entry=entries.
pop();for(;entry&&!sameMessage(message,entry.param);)entry=entries.pop();const resumed=entry?.reply&&sendsToken(entry.sentWith)?entries:[];return toolCalls([...resumed.
map(({param})=>param),toMessageParam(message)],{skipBeforeFallback:this.hasResumptionBeta})}get waitingCalls(){return!(0,tslib.g)(this,_ThreadState_turn,"f")||!sendsToken(
(0,tslib.g)(this,_ThreadState_turn,"f").sentWith)?[]:toolCalls([...(0,tslib.g)(this,_ThreadState_stored,"f"),...(0,tslib.g)(this,_ThreadState_staged,"f")].map(({
param})=>param),{skipBeforeFallback:!0})}buildCreateArguments(turn,{resolveHeaders=headers=>headers,...options},{stream}){(0,tslib.g)(this,_ThreadState_instances,
"m",_ThreadState_checkCreateOnly).call(this,turn.createOnly);const anchor=(0,tslib.g)(this,_ThreadState_anchor,"f");let stored=anchor.type==="continue"?[]:(0,tslib.
g)(this,_ThreadState_stored,"f").map(entry=>entry.param);if(anchor.type!=="never_threaded"){const isAnswer=(0,tslib.g)(this,_ThreadState_stored,"f").map(entry=>entry.
reply!==null);for(;sendsToken(turn.fields)&&isAnswer.at(-1);)isAnswer.pop();const answered=isAnswer.lastIndexOf(!0)+1;stored=stored.map((message,i)=>i<answered?
withoutCacheControl(message):message)}const params={...turn.fields,messages:[...stored,...(0,tslib.g)(this,_ThreadState_staged,"f").map(entry=>entry.param)]};if(sendsToken(
params)&&(params.messages=joinLastTurn(params.messages)),this.threading&&!params.betas?.includes(MESSAGE_THREADS_BETA)&&(params.betas=[...params.betas??[],MESSAGE_THREADS_BETA]),
anchor.type==="create")params.thread={type:"create"};else if(anchor.type==="continue"){params.thread={type:"continue",previous_message_id:anchor.previousMessageId};
for(const field of CREATE_ONLY_FIELDS)delete params[field]}return options.headers=resolveHeaders(params.resumption?turn.sentWith.headers:options.headers),{params,
options:(0,tslib.g)(this,_ThreadState_instances,"m",_ThreadState_requestOptions).call(this,options,{stream})}}checkNextTurn(fields){this.threading&&(0,tslib.g)(
this,_ThreadState_instances,"m",_ThreadState_checkCreateOnly).call(this,createOnlyJSON({...(0,tslib.g)(this,_ThreadState_fields,"f"),...definedEntries(fields)}))}}
return _ThreadState_fields=new WeakMap,_ThreadState_stored=new WeakMap,_ThreadState_staged=new WeakMap,_ThreadState_cutOffResume=new WeakMap,_ThreadState_anchor=
new WeakMap,_ThreadState_turn=new WeakMap,_ThreadState_turnNumber=new WeakMap,_ThreadState_updatedAtTurn=new WeakMap,_ThreadState_logger=new WeakMap,_ThreadState_instances=
new WeakSet,_ThreadState_lastReply_get=function(){for(const entries of[(0,tslib.g)(this,_ThreadState_staged,"f"),(0,tslib.g)(this,_ThreadState_stored,"f")])for(let i=entries.
length-1;i>=0;i--)if(entries[i].reply)return entries[i].reply;return null},_ThreadState_repeatsLastReply=function(message){if("id"in message&&message.id===(0,tslib.
g)(this,_ThreadState_instances,"a",_ThreadState_lastReply_get)?.id)return!0;const last=(0,tslib.g)(this,_ThreadState_staged,"f").at(-1)??(0,tslib.g)(this,_ThreadState_stored,
"f").at(-1);return!last?.reply||"id"in message&&!sendsToken(last.sentWith)?!1:sameMessage(message,last.param)},_ThreadState_isChanged=function(field,fields){if(field===
"container"){const id=containerID(fields.container);return id!=null&&id!==containerID((0,tslib.g)(this,_ThreadState_fields,"f").container)}const json=from=>JSON.
stringify(field==="tools"?from.tools?.map(toolDefinition):from[field]);return fields[field]!==(0,tslib.g)(this,_ThreadState_fields,"f")[field]&&json(fields)!==json(
(0,tslib.g)(this,_ThreadState_fields,"f"))},_ThreadState_startNewThread=function(reason){(0,tslib.g)(this,_ThreadState_logger,"f").info(`Replaying the full mess\
age history under a new thread: reason=${reason} previous_message_id=${this.previousMessageId}`),(0,tslib.G)(this,_ThreadState_anchor,{type:"create",replacesLostThread:reason===
"thread_not_found"},"f")},_ThreadState_restoreToken=function({clearedToken}){if(!clearedToken||clearedToken.replacedWith!==(0,tslib.g)(this,_ThreadState_fields,
"f").resumption)return;const{token}=clearedToken;(0,tslib.G)(this,_ThreadState_fields,{...(0,tslib.g)(this,_ThreadState_fields,"f"),resumption:{type:"enabled",token}},
"f"),(0,tslib.G)(this,_ThreadState_cutOffResume,{token,messageCount:(0,tslib.g)(this,_ThreadState_stored,"f").length+(0,tslib.g)(this,_ThreadState_staged,"f").length},
"f")},_ThreadState_retryPartialTurn=function(){const tail=(0,tslib.g)(this,_ThreadState_stored,"f").at(-1);if((0,tslib.g)(this,_ThreadState_staged,"f").length||
!tail||tail.reply&&!tail.partial)return;tail.reply&&(0,tslib.g)(this,_ThreadState_stored,"f").pop();let turnStart=(0,tslib.g)(this,_ThreadState_stored,"f").length;
for(;turnStart>0&&!(0,tslib.g)(this,_ThreadState_stored,"f")[turnStart-1].reply;)turnStart-=1;(0,tslib.G)(this,_ThreadState_staged,(0,tslib.g)(this,_ThreadState_stored,
"f").splice(turnStart),"f"),(0,tslib.g)(this,_ThreadState_logger,"f").info(`Re-sending the turn whose reply ended before \`message_stop\`: partial_reply_id=${tail.
reply?.id??null}`)},_ThreadState_dropsRefusedTurn=function(reply){return reply.stop_reason!=="refusal"||!this.isThread?!1:(this.previousMessageId!==null&&(0,tslib.
g)(this,_ThreadState_instances,"m",_ThreadState_startNewThread).call(this,"refusal"),!0)},_ThreadState_storeTurn=function({sentWith},reply,{partial}){(0,tslib.g)(
this,_ThreadState_stored,"f").push(...(0,tslib.g)(this,_ThreadState_staged,"f")),(0,tslib.G)(this,_ThreadState_staged,[],"f");const turnNumber=(0,tslib.g)(this,
_ThreadState_turnNumber,"f");reply&&(0,tslib.g)(this,_ThreadState_stored,"f").push({param:toMessageParam(reply),reply,partial,sentWith,turnNumber})},_ThreadState_takeBackStop=
function(turn){turn.storedBeforeStop!==null&&((0,tslib.G)(this,_ThreadState_staged,(0,tslib.g)(this,_ThreadState_stored,"f").splice(turn.storedBeforeStop).slice(
0,-1),"f"),turn.storedBeforeStop=null)},_ThreadState_isTokenStale_get=function(){const cutOff=(0,tslib.g)(this,_ThreadState_cutOffResume,"f");return!!cutOff&&cutOff.
token===sentToken((0,tslib.g)(this,_ThreadState_fields,"f"))&&this.messages.length>cutOff.messageCount},_ThreadState_withResumption=function(overrides){const last=(0,tslib.
g)(this,_ThreadState_staged,"f").at(-1)??(0,tslib.g)(this,_ThreadState_stored,"f").at(-1),fields={...(0,tslib.g)(this,_ThreadState_fields,"f"),...overrides},{compaction,
resumption={type:"enabled"}}=fields;if(!last?.reply||compaction||resumption?.type!=="enabled"||resumption.token)return overrides;const{container,stop_details,stop_reason}=last.
reply,token=resumptionToken(last.reply),isDisabled=stop_reason==="pause_turn"&&(stop_details!=null||fields.resumption);if(token===void 0&&!isDisabled)return overrides;
const hasOnlyReplyID=container&&[container.id,{id:container.id}].some(bare=>JSON.stringify(bare)===JSON.stringify((0,tslib.g)(this,_ThreadState_fields,"f").container)),
isUpdated=field=>!(0,tslib.g)(this,_ThreadState_turn,"f")&&!(field==="container"&&hasOnlyReplyID)&&((0,tslib.g)(this,_ThreadState_updatedAtTurn,"f").get(field)??
0)>=last.turnNumber,resumed={...Object.fromEntries(Object.entries(last.sentWith).filter(([field])=>!isUpdated(field))),...overrides,resumption:token===void 0?{type:"\
disabled"}:{...resumption,token}},named=isUpdated("container")?fields.container:overrides.container;return container&&!containerID(named)&&(resumed.container=withContainerID(
{...(0,tslib.g)(this,_ThreadState_fields,"f"),...resumed}.container,container.id)),resumed},_ThreadState_adoptContainer=function(containerId){const{container}=(0,tslib.
g)(this,_ThreadState_fields,"f");container==null?(0,tslib.G)(this,_ThreadState_fields,{...(0,tslib.g)(this,_ThreadState_fields,"f"),container:containerId},"f"):
typeof container=="object"&&container.id==null&&(0,tslib.G)(this,_ThreadState_fields,{...(0,tslib.g)(this,_ThreadState_fields,"f"),container:{...container,id:containerId}},
"f")},_ThreadState_checkCreateOnly=function(createOnly){if((0,tslib.g)(this,_ThreadState_anchor,"f").type!=="continue"||!createOnly)return;const{createdWith}=(0,tslib.
g)(this,_ThreadState_anchor,"f"),changed=CREATE_ONLY_FIELDS.filter(field=>createOnly[field]!==createdWith[field]);if(changed.length){const names=changed.map(field=>`\
\`${field}\``).join(" and ");throw new core_error.pJ(`Cannot change ${names} on a thread: the server keeps the \`system\` and \`tools\` the thread was created with.\
 To change them, start a new thread from \`thread.params\`.`+(changed.includes("tools")?" To add or remove tools on this thread, send `tool_addition` or `tool_r\
emoval` blocks in a `system` message.":""))}},_ThreadState_requestOptions=function(overrides,{stream}){const options={...this.options,...definedEntries(overrides)};
return stream&&(options.headers=buildHeaders([{[STAINLESS_HELPER_METHOD_HEADER]:"stream"},options.headers])),(0,tslib.g)(this,_ThreadState_anchor,"f").type!=="n\
ever_threaded"&&(options.headers=buildHeaders([options.headers,helperHeader("message-thread")])),this.threading&&(options.headers=withThreadsBeta(options.headers)),
options},ThreadState2})();const UNFINISHED_STOP_REASONS=["pause_turn","compaction"];function isUnfinishedStopReason(stopReason){return UNFINISHED_STOP_REASONS.some(
unfinished=>unfinished===stopReason)}const MESSAGE_THREADS_BETA="message-threads-2026-08-12",CREATE_ONLY_FIELDS=["system","tools"];function createOnlyJSON(fields){
return{system:JSON.stringify(fields.system),tools:JSON.stringify(fields.tools)}}function containerID(container){return typeof container=="string"?container:container?.
id}function withThreadsBeta(headers){const callerBetas=buildHeaders([headers]).values.get("anthropic-beta");return callerBetas===null?headers:buildHeaders([headers,
{"anthropic-beta":headers_appendHeaderValue(callerBetas,MESSAGE_THREADS_BETA)}])}function sentToken({resumption}){return resumption?.type==="enabled"?resumption.
token:void 0}function replayReason(error){const errorCode=errorDetails(error)?.error_code;return REPLAY_ERROR_CODES.find(code=>code===errorCode)??null}const REPLAY_ERROR_CODES=[
"thread_not_found","thread_already_continued","thread_continue_in_flight"];function unsupportedFeatures(error){const details=errorDetails(error);if(details?.error_code!==
"thread_unsupported_request")return null;const unsupported=details.unsupported;return Array.isArray(unsupported)?unsupported.map(String):[]}function errorDetails(error){
const details=error.error?.error?.details;return(0,utils_values.sA)(details)?details:null}function rejectThreadField(fields){if("thread"in fields&&fields.thread!==
void 0)throw new TypeError("`thread` cannot be set here. The message thread sets it for each request itself.")}function definedEntries(object){return Object.fromEntries(
Object.entries(object).filter(([,value])=>value!==void 0))}function partialReply(snapshot,completedBlocks){const content=snapshot.content.slice(0,completedBlocks),
unfinished=snapshot.content[completedBlocks];return unfinished?.type==="text"&&unfinished.text&&content.push(unfinished),content.length?{...snapshot,content}:null}
function withoutCacheControl(value){if(!(0,utils_values.sA)(value))return value;const{cache_control,...copy}=value;for(const key of["content","source","tool","d\
efinition","tool_references"]){const nested=copy[key];Array.isArray(nested)?copy[key]=nested.map(withoutCacheControl):(0,utils_values.sA)(nested)&&(copy[key]=withoutCacheControl(
nested))}return copy}function toolCalls(messages,{skipBeforeFallback}){const last=joinLastTurn(messages).at(-1);if(last?.role!=="assistant"||typeof last.content==
"string")return[];const start=skipBeforeFallback?last.content.map(block=>block.type).lastIndexOf("fallback")+1:0;return last.content.slice(start).filter(block=>block.
type==="tool_use")}function startsWith(messages,prefix){return prefix.length<=messages.length&&prefix.every((message,i)=>sameMessage(message,messages[i]))}function sameMessage(a,b){
const[left,right]=[toMessageParam(a),toMessageParam(b)];return Object.keys({...left,...right}).every(key=>left[key]===right[key]||JSON.stringify(left[key])===JSON.
stringify(right[key]))}function toMessageParam(message){return"id"in message?{role:message.role,content:message.content}:message}function toMessageList(input){return input===
void 0?[]:(0,utils_values.MH)(input)?input:[input]}var _BetaToolRunner_instances,_BetaToolRunner_consumed,_BetaToolRunner_mutated,_BetaToolRunner_thread,_BetaToolRunner_settings,
_BetaToolRunner_options,_BetaToolRunner_helperHeader,_BetaToolRunner_messagesWithoutReply,_BetaToolRunner_message,_BetaToolRunner_stream,_BetaToolRunner_toolResponse,
_BetaToolRunner_completion,_BetaToolRunner_iterationCount,_BetaToolRunner_toolRunnerOtelContext,_BetaToolRunner_compaction,_BetaToolRunner_calls,_BetaToolRunner_lastStopReason,
_BetaToolRunner_toolOverrides,_BetaToolRunner_pendingToolChanges,_BetaToolRunner_withToolRunnerSpan,_BetaToolRunner_send,_BetaToolRunner_turnOptions,_BetaToolRunner_streamThatStartsTools,
_BetaToolRunner_carryOverCalls,_BetaToolRunner_startedCallsSettled,_BetaToolRunner_compact,_BetaToolRunner_compactionThread,_BetaToolRunner_runnableTools,_BetaToolRunner_availableToolNames,
_BetaToolRunner_recordRemovalsFromHistory,_BetaToolRunner_compactAfterFinalTurn,_BetaToolRunner_generateToolResponse,_BetaToolRunner_toolsetFamilies,_BetaToolRunner_toolsetParams,
_BetaToolRunner_flushPendingToolChanges,_BetaToolRunner_pendingToolChangesMessage;const USE_A_NEW_RUNNER="a tool runner's toolsets come only from its tools para\
m; change them with setMessagesParams(), or build a new runner",REMOVE_WITH_A_NEW_RUNNER="a tool runner's toolsets come only from its tools param; remove it the\
re with setMessagesParams(), or build a new runner without it";var BetaToolRunner=(()=>{class BetaToolRunner2{constructor(clientOrThread,paramsOrSettings,options){
_BetaToolRunner_instances.add(this),_BetaToolRunner_consumed.set(this,!1),_BetaToolRunner_mutated.set(this,!1),_BetaToolRunner_thread.set(this,void 0),_BetaToolRunner_settings.
set(this,void 0),_BetaToolRunner_options.set(this,void 0),_BetaToolRunner_helperHeader.set(this,void 0),_BetaToolRunner_messagesWithoutReply.set(this,void 0),_BetaToolRunner_message.
set(this,void 0),_BetaToolRunner_stream.set(this,void 0),_BetaToolRunner_toolResponse.set(this,void 0),_BetaToolRunner_completion.set(this,void 0),_BetaToolRunner_iterationCount.
set(this,0),_BetaToolRunner_toolRunnerOtelContext.set(this,void 0),_BetaToolRunner_compaction.set(this,{status:"idle"}),_BetaToolRunner_calls.set(this,void 0),_BetaToolRunner_lastStopReason.
set(this,null),_BetaToolRunner_toolOverrides.set(this,new Map),_BetaToolRunner_pendingToolChanges.set(this,[]);const{thread,settings}="_state"in clientOrThread?
{thread:clientOrThread,settings:paramsOrSettings}:clientOrThread.beta.messages._toolRunnerThread(paramsOrSettings);rejectCompactionParam(thread._state.params),rejectRunToolsEagerlyWithoutStream(
settings),(0,tslib.G)(this,_BetaToolRunner_thread,thread,"f"),(0,tslib.G)(this,_BetaToolRunner_settings,definedEntries(settings),"f");const{tools,messages}=thread.
_state.params,collected=collectStainlessHelpers(tools,messages);"_state"in clientOrThread||thread._state.setMessages(JSON.parse(JSON.stringify(withToolDefinitions(
messages)))),(0,tslib.G)(this,_BetaToolRunner_options,{...options},"f"),(0,tslib.G)(this,_BetaToolRunner_helperHeader,buildHeaders([helperHeader("BetaToolRunner"),
collected.length?{[stainless_helper_header_STAINLESS_HELPER_HEADER]:collected.join(", ")}:void 0]),"f"),(0,tslib.G)(this,_BetaToolRunner_completion,(0,promise.n)(),
"f")}async*[(_BetaToolRunner_consumed=new WeakMap,_BetaToolRunner_mutated=new WeakMap,_BetaToolRunner_thread=new WeakMap,_BetaToolRunner_settings=new WeakMap,_BetaToolRunner_options=
new WeakMap,_BetaToolRunner_helperHeader=new WeakMap,_BetaToolRunner_messagesWithoutReply=new WeakMap,_BetaToolRunner_message=new WeakMap,_BetaToolRunner_stream=
new WeakMap,_BetaToolRunner_toolResponse=new WeakMap,_BetaToolRunner_completion=new WeakMap,_BetaToolRunner_iterationCount=new WeakMap,_BetaToolRunner_toolRunnerOtelContext=
new WeakMap,_BetaToolRunner_compaction=new WeakMap,_BetaToolRunner_calls=new WeakMap,_BetaToolRunner_lastStopReason=new WeakMap,_BetaToolRunner_toolOverrides=new WeakMap,
_BetaToolRunner_pendingToolChanges=new WeakMap,_BetaToolRunner_instances=new WeakSet,_BetaToolRunner_withToolRunnerSpan=function(fn){return(0,tslib.g)(this,_BetaToolRunner_toolRunnerOtelContext,
"f")?contextManager().with((0,tslib.g)(this,_BetaToolRunner_toolRunnerOtelContext,"f"),fn):fn()},Symbol.asyncIterator)](){var _a2;if((0,tslib.g)(this,_BetaToolRunner_consumed,
"f"))throw new core_error.pJ("Cannot iterate over a consumed stream");(0,tslib.G)(this,_BetaToolRunner_consumed,!0,"f"),(0,tslib.G)(this,_BetaToolRunner_mutated,
!0,"f"),(0,tslib.G)(this,_BetaToolRunner_toolResponse,void 0,"f");const toolRunnerSpan=guardTracing((0,tslib.g)(this,_BetaToolRunner_thread,"f")._client,()=>startToolRunnerSpan(
(0,tslib.g)(this,_BetaToolRunner_thread,"f")._client,this.params,(0,tslib.g)(this,_BetaToolRunner_options,"f").openTelemetry?.conversationId));(0,tslib.G)(this,
_BetaToolRunner_toolRunnerOtelContext,toolRunnerSpan&&trace.setSpan(contextManager().active(),toolRunnerSpan),"f");let failedReply;const fail=error=>{toolRunnerSpan&&
guardTracing((0,tslib.g)(this,_BetaToolRunner_thread,"f")._client,()=>setErrorStatus(toolRunnerSpan,error)),(0,tslib.G)(this,_BetaToolRunner_consumed,!1,"f"),(0,tslib.
G)(this,_BetaToolRunner_messagesWithoutReply,void 0,"f"),(0,tslib.g)(this,_BetaToolRunner_completion,"f").promise.catch(()=>{}),(0,tslib.g)(this,_BetaToolRunner_completion,
"f").reject(error),(0,tslib.G)(this,_BetaToolRunner_completion,(0,promise.n)(),"f")};try{for(;;)try{if((0,tslib.g)(this,_BetaToolRunner_settings,"f").max_iterations&&
(0,tslib.g)(this,_BetaToolRunner_iterationCount,"f")>=(0,tslib.g)(this,_BetaToolRunner_settings,"f").max_iterations)break;if((0,tslib.g)(this,_BetaToolRunner_thread,
"f")._state.retryResumableTurn({autoResumes:!!autoResumeOptions((0,tslib.g)(this,_BetaToolRunner_thread,"f")._client)}),(0,tslib.g)(this,_BetaToolRunner_thread,
"f")._state.dropStaleToken(),(0,tslib.g)(this,_BetaToolRunner_instances,"m",_BetaToolRunner_flushPendingToolChanges).call(this),(0,tslib.g)(this,_BetaToolRunner_compaction,
"f").status==="scheduled"&&determineNextStepFromStopReason((0,tslib.g)(this,_BetaToolRunner_lastStopReason,"f"))!=="resume"&&!(0,tslib.g)(this,_BetaToolRunner_thread,
"f")._state.isPaused){yield*(0,tslib.g)(this,_BetaToolRunner_instances,"m",_BetaToolRunner_compact).call(this,(0,tslib.g)(this,_BetaToolRunner_compaction,"f").config);
continue}(0,tslib.G)(this,_BetaToolRunner_mutated,!1,"f"),(0,tslib.G)(this,_BetaToolRunner_toolResponse,void 0,"f"),(0,tslib.G)(this,_BetaToolRunner_iterationCount,
(_a2=(0,tslib.g)(this,_BetaToolRunner_iterationCount,"f"),_a2++,_a2),"f"),(0,tslib.G)(this,_BetaToolRunner_message,void 0,"f");const continuedReply=(0,tslib.g)(
this,_BetaToolRunner_thread,"f")._state.endingReply;yield*(0,tslib.g)(this,_BetaToolRunner_instances,"m",_BetaToolRunner_send).call(this,(0,tslib.g)(this,_BetaToolRunner_thread,
"f"));const callerMessages=(0,tslib.g)(this,_BetaToolRunner_messagesWithoutReply,"f");(0,tslib.G)(this,_BetaToolRunner_messagesWithoutReply,void 0,"f");const next=await(0,tslib.
g)(this,_BetaToolRunner_instances,"m",_BetaToolRunner_withToolRunnerSpan).call(this,async()=>{let toAnswer;if((0,tslib.g)(this,_BetaToolRunner_mutated,"f")){if((0,tslib.
G)(this,_BetaToolRunner_lastStopReason,null,"f"),(0,tslib.g)(this,_BetaToolRunner_stream,"f")?.abort(),(0,tslib.g)(this,_BetaToolRunner_thread,"f")._state.checkNextTurn(
turnParams((0,tslib.g)(this,_BetaToolRunner_thread,"f"))),(0,tslib.g)(this,_BetaToolRunner_thread,"f")._state.setMessages(callerMessages),(0,tslib.g)(this,_BetaToolRunner_thread,
"f")._state.nextTurnSendsToken)return(0,tslib.g)(this,_BetaToolRunner_thread,"f")._state.endingReply===continuedReply?"retry":"continue";toAnswer=callerMessages.
at(-1)}else{const message=await(0,tslib.g)(this,_BetaToolRunner_message,"f"),nextStep=determineNextStepFromStopReason(message.stop_reason);if((0,tslib.G)(this,_BetaToolRunner_lastStopReason,
message.stop_reason,"f"),nextStep==="stop")return"stop";if(nextStep==="resume")return"continue";toAnswer=lastAssistantMessage((0,tslib.g)(this,_BetaToolRunner_thread,
"f").messages)}const toolUses=toAnswer?(0,tslib.g)(this,_BetaToolRunner_thread,"f")._state.callsToAnswer(toAnswer):[];toolUses.length&&(0,tslib.g)(this,_BetaToolRunner_thread,
"f")._state.checkNextTurn(turnParams((0,tslib.g)(this,_BetaToolRunner_thread,"f")));const toolMessage=await(0,tslib.g)(this,_BetaToolRunner_instances,"m",_BetaToolRunner_generateToolResponse).
call(this,toolUses,(0,tslib.g)(this,_BetaToolRunner_options,"f").signal,(0,tslib.g)(this,_BetaToolRunner_toolRunnerOtelContext,"f"));if(toolMessage){const history=(0,tslib.
g)(this,_BetaToolRunner_thread,"f").messages,answered=history.map(message=>message.role).lastIndexOf("assistant")+1;(0,tslib.g)(this,_BetaToolRunner_thread,"f").
_state.setMessages([...history.slice(0,answered),toolMessage,...history.slice(answered)])}else if(!(0,tslib.g)(this,_BetaToolRunner_mutated,"f")&&!(0,tslib.g)(this,
_BetaToolRunner_thread,"f")._state.hasTurnToSend)return"stop";return"continue"});if(next==="retry")continue;if(next==="stop"){yield*(0,tslib.g)(this,_BetaToolRunner_instances,
"m",_BetaToolRunner_compactAfterFinalTurn).call(this);break}if((0,tslib.g)(this,_BetaToolRunner_thread,"f")._state.nextToken!==void 0&&autoResumeOptions((0,tslib.
g)(this,_BetaToolRunner_thread,"f")._client)){(0,utils_log.WG)((0,tslib.g)(this,_BetaToolRunner_thread,"f")._client).debug("The paused turn was not resumed; end\
ing the tool runner loop.");break}}finally{const leftLoopBody=(0,tslib.g)(this,_BetaToolRunner_messagesWithoutReply,"f")!==void 0;for(const toolUse of leftLoopBody?
this.deferredToolCalls:[]){const content="The tool call was not run.",result=toolUse.toolset_name?toolsetResultBlock(toolUse,content,!0):{type:"tool_result",tool_use_id:toolUse.
id,content,is_error:!0};(0,tslib.g)(this,_BetaToolRunner_calls,"f")?.set(toolUse.id,{status:"skipped",result})}failedReply=(0,tslib.g)(this,_BetaToolRunner_stream,
"f")?.ended&&(0,tslib.g)(this,_BetaToolRunner_stream,"f").errored&&!(0,tslib.g)(this,_BetaToolRunner_stream,"f").aborted?(0,tslib.g)(this,_BetaToolRunner_message,
"f"):void 0,(0,tslib.g)(this,_BetaToolRunner_stream,"f")?.abort(),(0,tslib.G)(this,_BetaToolRunner_stream,void 0,"f")}if(await(0,tslib.g)(this,_BetaToolRunner_instances,
"m",_BetaToolRunner_startedCallsSettled).call(this),!(0,tslib.g)(this,_BetaToolRunner_message,"f"))throw new core_error.pJ("ToolRunner concluded without a messa\
ge from the server");(0,tslib.g)(this,_BetaToolRunner_completion,"f").resolve(await(0,tslib.g)(this,_BetaToolRunner_message,"f")),guardTracing((0,tslib.g)(this,
_BetaToolRunner_thread,"f")._client,()=>toolRunnerSpan?.setStatus({code:SpanStatusCode.OK}))}catch(error){throw failedReply=void 0,fail(error),error}finally{if(failedReply)
try{await failedReply}catch(error){(0,tslib.g)(this,_BetaToolRunner_mutated,"f")&&(0,tslib.g)(this,_BetaToolRunner_messagesWithoutReply,"f")&&((0,tslib.G)(this,
_BetaToolRunner_lastStopReason,null,"f"),(0,tslib.g)(this,_BetaToolRunner_thread,"f")._state.setMessages((0,tslib.g)(this,_BetaToolRunner_messagesWithoutReply,"\
f"))),fail(error)}guardTracing((0,tslib.g)(this,_BetaToolRunner_thread,"f")._client,()=>toolRunnerSpan?.end()),(0,tslib.G)(this,_BetaToolRunner_toolRunnerOtelContext,
void 0,"f")}}setMessagesParams(paramsOrMutator){const params=typeof paramsOrMutator=="function"?paramsOrMutator(this.params):paramsOrMutator;if(rejectCompactionParam(
params),(0,tslib.g)(this,_BetaToolRunner_compaction,"f").status!=="idle"&&rejectCompactionEdit(params),(0,tslib.g)(this,_BetaToolRunner_compaction,"f").status===
"in_flight"&&!sameMessages(params.messages,(0,tslib.g)(this,_BetaToolRunner_thread,"f").messages))throw new core_error.pJ(MESSAGES_CHANGED_WHILE_COMPACTING);const{
settings,threadParams}=splitToolRunnerParams(params);rejectRunToolsEagerlyWithoutStream(settings),(0,tslib.G)(this,_BetaToolRunner_settings,definedEntries(settings),
"f"),(0,tslib.g)(this,_BetaToolRunner_messagesWithoutReply,"f")?((0,tslib.G)(this,_BetaToolRunner_messagesWithoutReply,threadParams.messages,"f"),(0,tslib.g)(this,
_BetaToolRunner_thread,"f")._state.setParams({...threadParams,messages:(0,tslib.g)(this,_BetaToolRunner_thread,"f").messages})):(0,tslib.g)(this,_BetaToolRunner_thread,
"f")._state.setParams(threadParams),(0,tslib.G)(this,_BetaToolRunner_mutated,!0,"f"),(0,tslib.G)(this,_BetaToolRunner_toolResponse,void 0,"f")}setRequestOptions(optionsOrMutator){
typeof optionsOrMutator=="function"?(0,tslib.G)(this,_BetaToolRunner_options,optionsOrMutator((0,tslib.g)(this,_BetaToolRunner_options,"f")),"f"):(0,tslib.G)(this,
_BetaToolRunner_options,{...(0,tslib.g)(this,_BetaToolRunner_options,"f"),...optionsOrMutator},"f")}async generateToolResponse(signal=(0,tslib.g)(this,_BetaToolRunner_options,
"f").signal){const callerOtelContext=(0,tslib.g)(this,_BetaToolRunner_thread,"f")._client._tracer?contextManager().active():void 0,message=await(0,tslib.g)(this,
_BetaToolRunner_message,"f")??(0,tslib.g)(this,_BetaToolRunner_thread,"f").messages.at(-1);return message?(0,tslib.g)(this,_BetaToolRunner_instances,"m",_BetaToolRunner_generateToolResponse).
call(this,(0,tslib.g)(this,_BetaToolRunner_thread,"f")._state.callsToAnswer(message),signal,callerOtelContext):null}deferToolCall(toolUse){const id=typeof toolUse==
"string"?toolUse:toolUse.id;(0,tslib.g)(this,_BetaToolRunner_calls,"f")&&!(0,tslib.g)(this,_BetaToolRunner_calls,"f").has(id)&&(0,tslib.g)(this,_BetaToolRunner_calls,
"f").set(id,{status:"held"})}get deferredToolCalls(){const stream=(0,tslib.g)(this,_BetaToolRunner_stream,"f"),calls=(0,tslib.g)(this,_BetaToolRunner_calls,"f");
return!(stream instanceof BetaToolRunnerStream)||!calls?[]:stream.toolCalls.filter(toolUse=>calls.get(toolUse.id)?.status==="held")}done(){return(0,tslib.g)(this,
_BetaToolRunner_completion,"f").promise}async runUntilDone(){if(!(0,tslib.g)(this,_BetaToolRunner_consumed,"f"))for await(const _ of this);return this.done()}get params(){
return{...(0,tslib.g)(this,_BetaToolRunner_thread,"f")._state.params,...(0,tslib.g)(this,_BetaToolRunner_messagesWithoutReply,"f")&&{messages:[...(0,tslib.g)(this,
_BetaToolRunner_messagesWithoutReply,"f")]},...(0,tslib.g)(this,_BetaToolRunner_settings,"f")}}pushMessages(...messages){this.setMessagesParams(params=>({...params,
messages:[...params.messages,...messages]}))}compactBeforeNextTurn(compaction){(0,tslib.g)(this,_BetaToolRunner_compaction,"f").status!=="in_flight"&&(rejectCompactionEdit(
this.params),(0,tslib.G)(this,_BetaToolRunner_compaction,{status:"scheduled",config:compaction??{type:"summarize"}},"f"))}addTools(...tools){const families=(0,tslib.
g)(this,_BetaToolRunner_instances,"m",_BetaToolRunner_toolsetFamilies).call(this);for(const tool of tools){if(isRunnableToolset(tool))throw new ToolsetContractError(
`addTools() can't add the '${quotedName(toolsetFamily(tool))}' toolset: ${USE_A_NEW_RUNNER}`);const family=definitionFamily(tool);if(families.has(family))throw new ToolsetContractError(
`addTools() can't replace the '${quotedName(family)}' toolset: ${USE_A_NEW_RUNNER}`)}for(const tool of tools)"name"in tool&&(0,tslib.g)(this,_BetaToolRunner_toolOverrides,
"f").set(tool.name,"run"in tool?tool:null),(0,tslib.g)(this,_BetaToolRunner_pendingToolChanges,"f").push({type:"addition",tool})}removeTools(...tools){const families=(0,tslib.
g)(this,_BetaToolRunner_instances,"m",_BetaToolRunner_toolsetFamilies).call(this);for(const tool of tools){const name=typeof tool=="string"?tool:tool.name;if(families.
has(name))throw new ToolsetContractError(`removeTools() can't remove the '${quotedName(name)}' toolset: ${REMOVE_WITH_A_NEW_RUNNER}`)}for(const tool of tools){const name=typeof tool==
"string"?tool:tool.name;(0,tslib.g)(this,_BetaToolRunner_toolOverrides,"f").set(name,null),(0,tslib.g)(this,_BetaToolRunner_pendingToolChanges,"f").push({type:"\
removal",name})}}then(onfulfilled,onrejected){return this.runUntilDone().then(onfulfilled,onrejected)}}return _BetaToolRunner_send=async function*(thread){await(0,tslib.
g)(this,_BetaToolRunner_instances,"m",_BetaToolRunner_startedCallsSettled).call(this),(0,tslib.G)(this,_BetaToolRunner_calls,void 0,"f");const messages=thread.messages;
messages.some(addsRunnableTool)&&(0,tslib.g)(this,_BetaToolRunner_instances,"m",_BetaToolRunner_withToolRunnerSpan).call(this,()=>thread._state.setMessages(withToolDefinitions(
messages)));const{tools}=thread._state.params;(0,tslib.g)(this,_BetaToolRunner_settings,"f").stream?((0,tslib.G)(this,_BetaToolRunner_stream,(0,tslib.g)(this,_BetaToolRunner_instances,
"m",_BetaToolRunner_withToolRunnerSpan).call(this,()=>(0,tslib.g)(this,_BetaToolRunner_settings,"f").runToolsEagerly?(0,tslib.g)(this,_BetaToolRunner_instances,
"m",_BetaToolRunner_streamThatStartsTools).call(this,thread):thread.stream(void 0,turnParams(thread),(0,tslib.g)(this,_BetaToolRunner_instances,"m",_BetaToolRunner_turnOptions).
call(this,thread))),"f"),(0,tslib.g)(this,_BetaToolRunner_instances,"m",_BetaToolRunner_carryOverCalls).call(this,thread),tools&&thread.update({tools}),thread===
(0,tslib.g)(this,_BetaToolRunner_thread,"f")&&(0,tslib.G)(this,_BetaToolRunner_messagesWithoutReply,thread.messages,"f"),(0,tslib.G)(this,_BetaToolRunner_message,
(0,tslib.g)(this,_BetaToolRunner_stream,"f").finalMessage(),"f"),(0,tslib.g)(this,_BetaToolRunner_message,"f").catch(()=>{}),yield(0,tslib.g)(this,_BetaToolRunner_stream,
"f")):((0,tslib.G)(this,_BetaToolRunner_message,(0,tslib.g)(this,_BetaToolRunner_instances,"m",_BetaToolRunner_withToolRunnerSpan).call(this,()=>thread.send(void 0,
turnParams(thread),(0,tslib.g)(this,_BetaToolRunner_instances,"m",_BetaToolRunner_turnOptions).call(this,thread))),"f"),(0,tslib.g)(this,_BetaToolRunner_instances,
"m",_BetaToolRunner_carryOverCalls).call(this,thread),tools&&thread.update({tools}),thread===(0,tslib.g)(this,_BetaToolRunner_thread,"f")&&(0,tslib.G)(this,_BetaToolRunner_messagesWithoutReply,
thread.messages,"f"),yield(0,tslib.g)(this,_BetaToolRunner_message,"f"))},_BetaToolRunner_turnOptions=function(thread){const{headers=thread._state.options.headers}=(0,tslib.
g)(this,_BetaToolRunner_options,"f"),built=buildHeaders([(0,tslib.g)(this,_BetaToolRunner_helperHeader,"f"),headers]);return{...(0,tslib.g)(this,_BetaToolRunner_options,
"f"),resolveHeaders:(own=headers)=>own===headers?built:buildHeaders([(0,tslib.g)(this,_BetaToolRunner_helperHeader,"f"),own])}},_BetaToolRunner_streamThatStartsTools=
function(thread){const toolsets=new Map,onToolCall=toolUse=>{const known=calls.has(toolUse.id),malformed=!toolUse.toolset_name&&(0,tslib.g)(this,_BetaToolRunner_instances,
"m",_BetaToolRunner_toolsetFamilies).call(this).has(toolUse.name),family=malformed?toolUse.name:toolUse.toolset_name;if(family){if(known||malformed||toolsets.has(
family)){toolsets.set(family,"waiting");return}toolsets.set(family,"running");const result2=runToolsetCall((0,tslib.g)(this,_BetaToolRunner_instances,"m",_BetaToolRunner_toolsetParams).
call(this),family,toolUse,(0,tslib.g)(this,_BetaToolRunner_options,"f"),(0,tslib.g)(this,_BetaToolRunner_thread,"f")._client,(0,tslib.g)(this,_BetaToolRunner_toolRunnerOtelContext,
"f"));calls.set(toolUse.id,{status:"started",result:result2}),result2.then(({is_error})=>{is_error||toolsets.get(family)==="waiting"?toolsets.set(family,"waitin\
g"):toolsets.delete(family)},()=>toolsets.set(family,"waiting"));return}if(known)return;const result=runToolCall((0,tslib.g)(this,_BetaToolRunner_instances,"m",
_BetaToolRunner_runnableTools).call(this),(0,tslib.g)(this,_BetaToolRunner_instances,"m",_BetaToolRunner_availableToolNames).call(this),toolUse,(0,tslib.g)(this,
_BetaToolRunner_options,"f"),(0,tslib.g)(this,_BetaToolRunner_thread,"f")._client,(0,tslib.g)(this,_BetaToolRunner_toolRunnerOtelContext,"f"));result.catch(()=>{}),
calls.set(toolUse.id,{status:"started",result})},stream=new BetaToolRunnerStream(thread._state.params,onToolCall,thread._client);thread._stream(stream,void 0,turnParams(
thread),(0,tslib.g)(this,_BetaToolRunner_instances,"m",_BetaToolRunner_turnOptions).call(this,thread));const calls=thread._state.toolCalls;return(0,tslib.G)(this,
_BetaToolRunner_calls,calls,"f"),stream.addWaitingCalls(thread._state.waitingCalls),stream},_BetaToolRunner_carryOverCalls=function(thread,toolUses=thread._state.
waitingCalls){const calls=thread._state.toolCalls;for(const[id,call]of calls)call.status==="skipped"&&calls.set(id,{status:"started",result:Promise.resolve(call.
result)}),call.status==="started"&&call.result.catch(()=>calls.set(id,{status:"held"}));toolUses.length&&(0,tslib.G)(this,_BetaToolRunner_calls,calls,"f");for(const{
id}of toolUses)calls.has(id)||calls.set(id,{status:"held"})},_BetaToolRunner_startedCallsSettled=async function(){const started=[...(0,tslib.g)(this,_BetaToolRunner_calls,
"f")?.values()??[]].filter(call=>call.status==="started");await Promise.allSettled(started.map(call=>call.result))},_BetaToolRunner_compact=async function*(compaction){
rejectCompactionEdit(this.params),(0,tslib.G)(this,_BetaToolRunner_compaction,{status:"in_flight"},"f"),(0,tslib.G)(this,_BetaToolRunner_toolResponse,void 0,"f");
const lastMessage=(0,tslib.g)(this,_BetaToolRunner_message,"f"),thread=(0,tslib.g)(this,_BetaToolRunner_instances,"m",_BetaToolRunner_compactionThread).call(this,
compaction),summarized=(0,tslib.g)(this,_BetaToolRunner_thread,"f").messages.length;try{yield*(0,tslib.g)(this,_BetaToolRunner_instances,"m",_BetaToolRunner_send).
call(this,thread);const message=await(0,tslib.g)(this,_BetaToolRunner_message,"f");if(message.content.some(block=>block.type==="compaction"&&block.content)){(0,tslib.
g)(this,_BetaToolRunner_instances,"m",_BetaToolRunner_recordRemovalsFromHistory).call(this);const response={role:message.role,content:message.content},appended=(0,tslib.
g)(this,_BetaToolRunner_thread,"f").messages.slice(summarized).filter(m=>!sameMessage(m,response));(0,tslib.g)(this,_BetaToolRunner_thread,"f")._state.setMessages(
[response,...appended])}else(0,utils_log.WG)((0,tslib.g)(this,_BetaToolRunner_thread,"f")._client).warn("Compaction produced no summary; keeping the conversatio\
n as it is."),(0,tslib.G)(this,_BetaToolRunner_message,lastMessage,"f")}finally{(0,tslib.G)(this,_BetaToolRunner_compaction,{status:"idle"},"f"),thread._state.threading||
(0,tslib.g)(this,_BetaToolRunner_thread,"f")._state.stopThreading()}},_BetaToolRunner_compactionThread=function(compaction){const{messages,...fields}=withoutCompactionIncompatibleParams(
(0,tslib.g)(this,_BetaToolRunner_thread,"f")._state.params),thread=(0,tslib.g)(this,_BetaToolRunner_thread,"f").fork();return thread._state=(0,tslib.g)(this,_BetaToolRunner_thread,
"f")._state.fork({...fields,compaction}),thread},_BetaToolRunner_runnableTools=function(){const runnable=new Map;for(const tool of(0,tslib.g)(this,_BetaToolRunner_thread,
"f")._state.params.tools??[])"run"in tool&&"name"in tool&&runnable.set(tool.name,tool);for(const[name,tool]of(0,tslib.g)(this,_BetaToolRunner_toolOverrides,"f"))
tool?runnable.set(name,tool):runnable.delete(name);return runnable},_BetaToolRunner_availableToolNames=function(){const available=new Set((0,tslib.g)(this,_BetaToolRunner_instances,
"m",_BetaToolRunner_runnableTools).call(this).keys());for(const message of[...this.params.messages,(0,tslib.g)(this,_BetaToolRunner_instances,"m",_BetaToolRunner_pendingToolChangesMessage).
call(this)])if(Array.isArray(message.content)){for(const block of message.content)if(message.role==="system")applyToolChange(block,available);else if(message.role===
"assistant"&&block.type==="compaction")for(const change of block.tool_changes??[])applyToolChange(change,available)}return available},_BetaToolRunner_recordRemovalsFromHistory=
function(){const available=(0,tslib.g)(this,_BetaToolRunner_instances,"m",_BetaToolRunner_availableToolNames).call(this);for(const name of(0,tslib.g)(this,_BetaToolRunner_instances,
"m",_BetaToolRunner_runnableTools).call(this).keys())available.has(name)||(0,tslib.g)(this,_BetaToolRunner_toolOverrides,"f").set(name,null)},_BetaToolRunner_compactAfterFinalTurn=
async function*(){if((0,tslib.g)(this,_BetaToolRunner_compaction,"f").status!=="scheduled")return;const state=(0,tslib.g)(this,_BetaToolRunner_thread,"f")._state,
last=state.messages.at(-1),endsMidTurn=state.hasResumptionBeta&&/(thinking|_tool_use|_tool_result)$/.test(resumption_lastBlockType(joinLastTurn(state.messages)));
if(state.hasToken||endsMidTurn||last&&state.callsToAnswer(last).length){(0,utils_log.WG)((0,tslib.g)(this,_BetaToolRunner_thread,"f")._client).warn("The pending\
 compaction was skipped because the last turn was cut short. Call `compactBeforeNextTurn()` again if you continue the conversation."),(0,tslib.G)(this,_BetaToolRunner_compaction,
{status:"idle"},"f");return}yield*(0,tslib.g)(this,_BetaToolRunner_instances,"m",_BetaToolRunner_compact).call(this,(0,tslib.g)(this,_BetaToolRunner_compaction,
"f").config)},_BetaToolRunner_generateToolResponse=async function(toolUses,signal,toolOtelContext){return!(0,tslib.g)(this,_BetaToolRunner_calls,"f")&&(0,tslib.
g)(this,_BetaToolRunner_thread,"f")._state.hasResumptionBeta&&((0,tslib.g)(this,_BetaToolRunner_instances,"m",_BetaToolRunner_carryOverCalls).call(this,(0,tslib.
g)(this,_BetaToolRunner_thread,"f"),toolUses),await(0,tslib.g)(this,_BetaToolRunner_instances,"m",_BetaToolRunner_startedCallsSettled).call(this)),(0,tslib.g)(this,
_BetaToolRunner_toolResponse,"f")!==void 0?(0,tslib.g)(this,_BetaToolRunner_toolResponse,"f"):((0,tslib.G)(this,_BetaToolRunner_toolResponse,generateToolResponse(
(0,tslib.g)(this,_BetaToolRunner_instances,"m",_BetaToolRunner_toolsetParams).call(this),(0,tslib.g)(this,_BetaToolRunner_instances,"m",_BetaToolRunner_runnableTools).
call(this),(0,tslib.g)(this,_BetaToolRunner_instances,"m",_BetaToolRunner_availableToolNames).call(this),toolUses,{...(0,tslib.g)(this,_BetaToolRunner_options,"\
f"),signal},(0,tslib.g)(this,_BetaToolRunner_calls,"f"),(0,tslib.g)(this,_BetaToolRunner_thread,"f")._client,toolOtelContext),"f"),(0,tslib.g)(this,_BetaToolRunner_toolResponse,
"f"))},_BetaToolRunner_toolsetFamilies=function(){return new Set((0,tslib.g)(this,_BetaToolRunner_instances,"m",_BetaToolRunner_toolsetParams).call(this).tools.
filter(isRunnableToolset).map(toolsetFamily))},_BetaToolRunner_toolsetParams=function(){return{...this.params,tools:(0,tslib.g)(this,_BetaToolRunner_thread,"f").
_state.params.tools??[]}},_BetaToolRunner_flushPendingToolChanges=function(){const state=(0,tslib.g)(this,_BetaToolRunner_thread,"f")._state;(0,tslib.g)(this,_BetaToolRunner_lastStopReason,
"f")==="pause_turn"||state.isPaused&&!state.nextTurnDropsToken||(0,tslib.g)(this,_BetaToolRunner_pendingToolChanges,"f").length===0||((0,tslib.g)(this,_BetaToolRunner_thread,
"f").append((0,tslib.g)(this,_BetaToolRunner_instances,"m",_BetaToolRunner_pendingToolChangesMessage).call(this)),(0,tslib.G)(this,_BetaToolRunner_pendingToolChanges,
[],"f"))},_BetaToolRunner_pendingToolChangesMessage=function(){const content=[];for(const change of(0,tslib.g)(this,_BetaToolRunner_pendingToolChanges,"f")){if(change.
type==="removal"){content.push({type:"tool_removal",tool:{type:"tool_reference",name:change.name}});continue}const definition=toolDefinition(change.tool);content.
push({type:"tool_addition",tool:{type:"tool_definition",definition}})}return{role:"system",content}},BetaToolRunner2})();const MESSAGES_CHANGED_WHILE_COMPACTING="\
Message params can't be changed while the conversation is being compacted, because the compaction response is about to replace them. Change them after this iter\
ation instead.";function sameMessages(a,b){return a.length===b.length&&a.every((message,i)=>sameMessage(message,b[i]))}function rejectCompactionParam(params){if("\
compaction"in params&&params.compaction!=null)throw new core_error.pJ("`compaction` cannot be set on a tool runner: every request in the loop would compact agai\
n. Call `runner.compactBeforeNextTurn()` when the conversation should be compacted instead.")}function rejectRunToolsEagerlyWithoutStream(settings){if(settings.
runToolsEagerly&&!settings.stream)throw new TypeError("`runToolsEagerly: true` needs `stream: true` in the tool runner's params, because a reply that isn't stre\
amed arrives whole.")}function rejectCompactionEdit(params){if(params.context_management?.edits?.some(edit=>edit.type.startsWith("compact_")))throw new core_error.
pJ("`compactBeforeNextTurn()` can't be used while `context_management` has a compaction edit, because the API doesn't accept a compaction block together with on\
e. Remove the edit first.")}function withoutCompactionIncompatibleParams(params){const{context_management,stop_sequences,output_format,...kept}=params,withoutFormat=({
format,...outputConfig})=>outputConfig;return(kept.tool_choice?.type==="any"||kept.tool_choice?.type==="tool")&&delete kept.tool_choice,kept.output_config&&(kept.
output_config=withoutFormat(kept.output_config)),Array.isArray(kept.fallbacks)&&(kept.fallbacks=kept.fallbacks.map(fallback=>fallback.output_config?{...fallback,
output_config:withoutFormat(fallback.output_config)}:fallback)),kept}function turnParams(thread){const{tools}=thread._state.params;return tools?{tools:tools.map(
toolDefinition)}:{}}function withToolDefinitions(messages){return messages.map(message=>{if(message.role!=="system"||!Array.isArray(message.content))return message;
const content=message.content.map(block=>block.type==="tool_addition"&&block.tool.type==="tool_definition"?{...block,tool:{...block.tool,definition:toolDefinition(
block.tool.definition)}}:block);return{...message,content}})}function addsRunnableTool(message){return message.role==="system"&&Array.isArray(message.content)&&
message.content.some(block=>block.type==="tool_addition"&&block.tool.type==="tool_definition"&&"run"in block.tool.definition)}async function generateToolResponse(params,runnable,available,toolUses,requestOptions,calls,client,toolOtelContext){
if(toolUses.length===0)return null;const sequences=new Map;return{role:"user",content:await Promise.all(toolUses.map(async toolUse=>{const call=calls?.get(toolUse.
id),started=call?.status==="started"?call.result:void 0;if(toolUse.toolset_name){const family=toolUse.toolset_name,sequence=sequences.get(family)??{tail:Promise.
resolve(),failed:!1};sequences.set(family,sequence);const registered2=params.tools.some(t=>isRunnableToolset(t)&&toolsetFamily(t)===family),run=started??sequence.
tail.then(()=>sequence.failed?toolsetResultBlock(toolUse,notExecutedText(family),!0):runToolsetCall(params,family,toolUse,requestOptions,client,toolOtelContext));
return sequence.tail=run.then(({is_error})=>{is_error&&registered2&&(sequence.failed=!0)},()=>{sequence.failed=!0}),calls?.set(toolUse.id,{status:"started",result:run}),
run}if(started)return started;if(!(available.has(toolUse.name)?runnable.get(toolUse.name):void 0)&&params.tools.some(t=>isRunnableToolset(t)&&toolsetFamily(t)===
toolUse.name)){const sequence=sequences.get(toolUse.name)??{tail:Promise.resolve(),failed:!1};return sequences.set(toolUse.name,sequence),sequence.tail=sequence.
tail.then(()=>{sequence.failed=!0}),malformedToolsetCallResult(toolUse)}const result=runToolCall(runnable,available,toolUse,requestOptions,client,toolOtelContext);
return calls?.set(toolUse.id,{status:"started",result}),result}))}}async function runToolsetCall(params,family,toolUse,requestOptions,client,toolOtelContext){const toolset=params.
tools.find(t=>isRunnableToolset(t)&&toolsetFamily(t)===family);if(!toolset)return toolsetResultBlock(toolUse,`Error: Toolset '${quotedName(family)}' member '${quotedName(
toolUse.name)}' not found`,!0);const spanOptions={signal:requestOptions?.signal,conversationId:requestOptions?.openTelemetry?.conversationId,parentContext:toolOtelContext};
return(await withToolUseSpan(client,toolset,toolUse,spanOptions,async()=>{const block=await runToolsetMember(toolset,toolUse,{signal:requestOptions?.signal});return{
block,content:block.content??[],isError:block.is_error===!0}})).block}async function runToolCall(runnable,available,toolUse,requestOptions,client,toolOtelContext){
const tool=available.has(toolUse.name)?runnable.get(toolUse.name):void 0;if(!tool)return toolNotFoundResult(toolUse);const spanOptions={signal:requestOptions?.signal,
conversationId:requestOptions?.openTelemetry?.conversationId,parentContext:toolOtelContext},outcome=await withToolUseSpan(client,tool,toolUse,spanOptions,()=>runRunnableTool(
tool,toolUse.input,{toolUse,toolUseBlock:toolUse,signal:requestOptions?.signal}));return{type:"tool_result",tool_use_id:toolUse.id,content:outcome.content,...outcome.
isError?{is_error:!0}:void 0}}function lastAssistantMessage(messages){for(let i=messages.length-1;i>=0;i--){const message=messages[i];if(message.role==="assista\
nt")return message;if(message.role==="user"&&Array.isArray(message.content)&&message.content.some(block=>block.type==="tool_result"))return}}function definitionFamily(tool){
return(tool.type??"custom").replace(/_\d{8}$/,"").replace(/_toolset$/,"")}function toolNotFoundResult(toolUse){return{type:"tool_result",tool_use_id:toolUse.id,
content:`Error: Tool '${toolUse.name}' not found`,is_error:!0}}function malformedToolsetCallResult(toolUse){return{type:"tool_result",tool_use_id:toolUse.id,content:`\
Error: the '${quotedName(toolUse.name)}' toolset could not run this call${malformedActions(toolUse.input)}; nothing in the batch was executed`,is_error:!0}}function malformedActions(input){
const fields=typeof input=="object"&&input!==null?input:{};if(!("actions"in fields)){const action="action"in fields?fields.action:void 0;return typeof action=="\
string"?`: the call has no 'actions' list (action: '${quotedName(action)}')`:": the call has no 'actions' list"}const{actions}=fields;if(typeof actions=="string")
return": 'actions' is text, not a list of actions";if(!Array.isArray(actions))return": 'actions' is not a list of actions";if(actions.length===0)return": the 'a\
ctions' list is empty";const names=[];for(const[i,entry]of actions.entries()){const action=typeof entry=="object"&&entry!==null&&"action"in entry?entry.action:void 0;
if(typeof action!="string")return`: action ${i} must be an object with a string 'action' field`;names.push(`'${quotedName(action)}'`)}const more=names.length>10?
`, and ${names.length-10} more`:"";return`: its actions could not be run as sent (actions: ${names.slice(0,10).join(", ")}${more})`}function applyToolChange(block,available){
switch(block.type){case"tool_removal":case"tool_addition":applyToolReference(block,available);break}}function applyToolReference(block,available){const name=changedToolName(
block.tool);name!==void 0&&(block.type==="tool_removal"?available.delete(name):available.add(name))}function changedToolName(tool){switch(tool.type){case"tool_r\
eference":return tool.name;case"tool_definition":return"name"in tool.definition?tool.definition.name:void 0;default:return}}function determineNextStepFromStopReason(stopReason){
if(stopReason===null)return"stop";if(isUnfinishedStopReason(stopReason))return"resume";switch(stopReason){case"tool_use":return"run_tools";case"end_turn":case"s\
top_sequence":case"max_tokens":case"server_timeout":case"model_context_window_exceeded":case"refusal":case"schema_enforcement_failed":return"stop";default:return(0,utils_values.
f2)(stopReason),"stop"}}const encoder=new TextEncoder;function middleware_utils_withMiddlewareHeaders(request,{betas,helper}){const headers=new Headers(request.
headers),existing=new Set(headers.get("anthropic-beta")?.split(",").map(s=>s.trim()));for(const beta of betas)existing.has(beta)||(existing.add(beta),headers.set(
"anthropic-beta",[...existing].join(",")));return headers.set(STAINLESS_HELPER_HEADER,appendHeaderValue(headers.get(STAINLESS_HELPER_HEADER),helper)),{...request,
headers}}function middleware_utils_emit(event,payload){const sse={event,data:JSON.stringify(payload),raw:[]};return encoder.encode(serializeSSE(sse))}function passthroughSSE(sse){
return encoder.encode(sse.raw.length?sse.raw.join(`
`)+`

`:serializeSSE(sse))}function toIterationUsage(type,model,u){return{type,model,input_tokens:u?.input_tokens??0,output_tokens:u?.output_tokens??0,cache_read_input_tokens:u?.
cache_read_input_tokens??0,cache_creation_input_tokens:u?.cache_creation_input_tokens??0,cache_creation:u?.cache_creation??null}}function backfill(primary,fallback){
const out={...fallback??{},...primary??{}};for(const k of Object.keys(out))out[k]==null&&fallback?.[k]!=null&&(out[k]=fallback[k]);return out}function serializeSSE(sse){
let out="";sse.event!==null&&(out+=`event: ${sse.event}
`);for(const line of sse.data.split(`
`))out+=`data: ${line}
`;return out+`
`}function applyDelta(block,delta){switch(delta.type){case"text_delta":{block.text=(block.text??"")+delta.text;break}case"input_json_delta":{block._partial_json=
(block._partial_json??"")+delta.partial_json;break}case"citations_delta":block.citations=[...block.citations??[],delta.citation];break;case"thinking_delta":{block.
thinking=(block.thinking??"")+delta.thinking;break}case"signature_delta":{block.signature=delta.signature;break}case"compaction_delta":{block.content=delta.content,
"encrypted_content"in delta&&(block.encrypted_content=delta.encrypted_content);break}default:}}function toPrefillBlocks(responseBlocks){return responseBlocks.map(
b=>{if(typeof b?._partial_json!="string")return b;const{_partial_json,...block}=b;return{...block,input:(0,utils_values.ml)(_partial_json)??block.input}})}function middleware_utils_resumptionWithFallbackError(){
return new AnthropicError("`betaRefusalFallbackMiddleware` does not support `resumption` or `betaAutoResumeMiddleware`. Either turn resumption off, or remove `b\
etaRefusalFallbackMiddleware` and send the `fallbacks` request param, where available, to let the API handle refusals.")}var _StreamPart_instances,_StreamPart_turn,
_StreamPart_indexOffset,_StreamPart_message,_StreamPart_content,_StreamPart_incomplete,_StreamPart_block,_StreamPart_tail,_StreamPart_startBlock,_StreamPart_stopBlock,
_StreamPart_shift,_StreamPart_lastDelta_get,_StreamPart_applyMessageDelta;async function join_responses_joinMessages(turn,first,resume){let last=first;for(turn.
join(first.data);await turn.startResume(last.response);)last=await resume(),turn.join(last.data);return last===first?first:{...last,data:turn.message}}async function*join_responses_joinStreams(turn,first,resume){
let part=new StreamPart(turn,void 0),streamed=first;for(;;){let resuming=!1;try{for await(const event of streamed.events)yield*part.feed(event),event.type==="me\
ssage_stop"&&(resuming=await part.startResume(streamed.response),resuming||(yield*part.ending()))}catch(error){if(!resuming)throw error}if(!resuming)break;part=
new StreamPart(turn,part.held),streamed=await resume()}yield*part.ending()}var StreamPart=(()=>{class StreamPart2{constructor(turn,held){_StreamPart_instances.add(
this),_StreamPart_turn.set(this,void 0),_StreamPart_indexOffset.set(this,void 0),_StreamPart_message.set(this,void 0),_StreamPart_content.set(this,[]),_StreamPart_incomplete.
set(this,[]),_StreamPart_block.set(this,void 0),_StreamPart_tail.set(this,[]),this.held=held,(0,tslib.G)(this,_StreamPart_turn,turn,"f"),(0,tslib.G)(this,_StreamPart_indexOffset,
turn.blockCount,"f")}feed(event){switch(event.type){case"message_start":return(0,tslib.G)(this,_StreamPart_message,{...event.message},"f"),(0,tslib.g)(this,_StreamPart_turn,
"f").resumes?event.message.stop_reason?event.message.content.flatMap((content_block,index)=>[...(0,tslib.g)(this,_StreamPart_instances,"m",_StreamPart_startBlock).
call(this,{type:"content_block_start",index,content_block}),...(0,tslib.g)(this,_StreamPart_instances,"m",_StreamPart_stopBlock).call(this,{type:"content_block_\
stop",index,incomplete:!1})]):[]:[event];case"message_delta":return(0,tslib.g)(this,_StreamPart_instances,"m",_StreamPart_applyMessageDelta).call(this,event),(0,tslib.
g)(this,_StreamPart_tail,"f").push(event),[];case"message_stop":if((0,tslib.g)(this,_StreamPart_turn,"f").resumes&&(0,tslib.g)(this,_StreamPart_message,"f")?.stop_reason&&
!(0,tslib.g)(this,_StreamPart_tail,"f").length){const{container,context_management,stop_details,stop_reason,stop_sequence,usage}=(0,tslib.g)(this,_StreamPart_message,
"f"),delta={container,stop_details,stop_reason,stop_sequence};(0,tslib.g)(this,_StreamPart_tail,"f").push({type:"message_delta",context_management,delta,usage})}
return(0,tslib.g)(this,_StreamPart_tail,"f").push(event),[];case"content_block_start":return(0,tslib.g)(this,_StreamPart_instances,"m",_StreamPart_startBlock).call(
this,event);case"content_block_delta":return applyDelta((0,tslib.g)(this,_StreamPart_block,"f"),event.delta),this.held&&event.replayed?[]:[(0,tslib.g)(this,_StreamPart_instances,
"m",_StreamPart_shift).call(this,event)];case"content_block_stop":return(0,tslib.g)(this,_StreamPart_instances,"m",_StreamPart_stopBlock).call(this,event);default:
return[event]}}release(){const{held}=this;return this.held=void 0,held?[held]:[]}async startResume(response){return(0,tslib.g)(this,_StreamPart_instances,"a",_StreamPart_lastDelta_get)?
((0,tslib.g)(this,_StreamPart_turn,"f").join({...(0,tslib.g)(this,_StreamPart_message,"f"),content:(0,tslib.g)(this,_StreamPart_content,"f"),incomplete_content:(0,tslib.
g)(this,_StreamPart_incomplete,"f")}),(0,tslib.g)(this,_StreamPart_turn,"f").startResume(response)):!1}ending(){const delta=(0,tslib.g)(this,_StreamPart_instances,
"a",_StreamPart_lastDelta_get),tail=(0,tslib.g)(this,_StreamPart_tail,"f").splice(0);if(!(0,tslib.g)(this,_StreamPart_turn,"f").resumes||!delta)return[...this.release(),
...tail];const{container,usage}=(0,tslib.g)(this,_StreamPart_turn,"f").message,last={...delta,delta:{...delta.delta,container},usage};return[...this.release(),...tail.
slice(0,-2),last,tail.at(-1)]}}return _StreamPart_turn=new WeakMap,_StreamPart_indexOffset=new WeakMap,_StreamPart_message=new WeakMap,_StreamPart_content=new WeakMap,
_StreamPart_incomplete=new WeakMap,_StreamPart_block=new WeakMap,_StreamPart_tail=new WeakMap,_StreamPart_instances=new WeakSet,_StreamPart_startBlock=function(event){
const isFirst=!(0,tslib.g)(this,_StreamPart_block,"f");if((0,tslib.G)(this,_StreamPart_block,{...event.content_block},"f"),(0,tslib.G)(this,_StreamPart_incomplete,
[],"f"),event.content_block.type==="fallback")(0,tslib.g)(this,_StreamPart_message,"f").model=event.content_block.to.model;else if(this.held&&isFirst)return[];return[
...this.release(),(0,tslib.g)(this,_StreamPart_instances,"m",_StreamPart_shift).call(this,event)]},_StreamPart_stopBlock=function(event){const stop2=(0,tslib.g)(
this,_StreamPart_instances,"m",_StreamPart_shift).call(this,event);if(!event.incomplete)return this.held=void 0,(0,tslib.g)(this,_StreamPart_content,"f").push(...toPrefillBlocks(
[(0,tslib.g)(this,_StreamPart_block,"f")])),[stop2];this.held=stop2;const{_partial_json,...block}=(0,tslib.g)(this,_StreamPart_block,"f");return(0,tslib.G)(this,
_StreamPart_incomplete,toIncompleteContent("input"in block?withLazyInput(block,_partial_json??""):block),"f"),[]},_StreamPart_shift=function(event){return{...event,
index:event.index+(0,tslib.g)(this,_StreamPart_indexOffset,"f")}},_StreamPart_lastDelta_get=function(){const[delta,stop2]=(0,tslib.g)(this,_StreamPart_tail,"f").
slice(-2);return delta?.type==="message_delta"&&stop2?.type==="message_stop"?delta:void 0},_StreamPart_applyMessageDelta=function({type,delta,usage,...fields}){
const message=(0,tslib.g)(this,_StreamPart_message,"f"),{container,...stop2}=delta;(0,tslib.G)(this,_StreamPart_message,{...message,...Object.fromEntries(Object.
entries({...fields,container}).filter(([,value])=>value!=null)),...stop2,usage:backfill(usage,message.usage)},"f")},StreamPart2})(),_ResumedTurn_limits,_ResumedTurn_request,
_ResumedTurn_content,_ResumedTurn_container,_ResumedTurn_iterations,_ResumedTurn_usageByModel,_ResumedTurn_resumesTaken,ResumedTurn_ResumedTurn=(()=>{class ResumedTurn2{constructor(limits2,request){
_ResumedTurn_limits.set(this,void 0),_ResumedTurn_request.set(this,void 0),_ResumedTurn_content.set(this,[]),_ResumedTurn_container.set(this,null),_ResumedTurn_iterations.
set(this,[]),_ResumedTurn_usageByModel.set(this,new Map),_ResumedTurn_resumesTaken.set(this,{}),(0,tslib.G)(this,_ResumedTurn_limits,limits2,"f"),(0,tslib.G)(this,
_ResumedTurn_request,request,"f")}get blockCount(){return(0,tslib.g)(this,_ResumedTurn_content,"f").length}get resumes(){return Object.values((0,tslib.g)(this,_ResumedTurn_resumesTaken,
"f")).reduce((sum,count2)=>sum+count2,0)}join(message){const{model,usage}=message;(0,tslib.G)(this,_ResumedTurn_content,[...(0,tslib.g)(this,_ResumedTurn_content,
"f"),...message.content],"f"),(0,tslib.G)(this,_ResumedTurn_container,message.container??(0,tslib.g)(this,_ResumedTurn_container,"f"),"f");const iterations=[...usage.
iterations??[toIterationUsage("message",model,usage)]];let current=model;for(const[i,item]of[...iterations.entries()].reverse())item.type!=="message"&&item.type!==
"fallback_message"||(current=item.model??current,item.type==="message"&&(iterations[i]={...item,model:current}));(0,tslib.G)(this,_ResumedTurn_iterations,[...(0,tslib.
g)(this,_ResumedTurn_iterations,"f"),...iterations],"f");const total=addCounts((0,tslib.g)(this,_ResumedTurn_usageByModel,"f").get(model)??{},{...usage});(0,tslib.
g)(this,_ResumedTurn_usageByModel,"f").set(model,total),this.message={...message,content:(0,tslib.g)(this,_ResumedTurn_content,"f"),container:(0,tslib.g)(this,_ResumedTurn_container,
"f"),usage:{...total,iterations:(0,tslib.g)(this,_ResumedTurn_iterations,"f")}}}async startResume(response){var _a2;const{message}=this,{maxResumes=1/0,shouldResume}=(0,tslib.
g)(this,_ResumedTurn_limits,"f");if(resumptionToken(message)===void 0||this.resumes>=maxResumes)return!1;const stopReason=message.stop_reason,taken=(_a2=(0,tslib.
g)(this,_ResumedTurn_resumesTaken,"f"))[stopReason]??(_a2[stopReason]=0),context2={message,request:(0,tslib.g)(this,_ResumedTurn_request,"f"),requestID:response.
headers.get("request-id"),resumesTaken:{...(0,tslib.g)(this,_ResumedTurn_resumesTaken,"f")}};return continuedCalls.add((0,tslib.g)(this,_ResumedTurn_request,"f")),
shouldResume&&!await shouldResume(context2)?!1:((0,tslib.g)(this,_ResumedTurn_resumesTaken,"f")[stopReason]=taken+1,!0)}nextBody(body){const next={...body,resumption:{
...body.resumption,type:"enabled",token:resumptionToken(this.message)}};if((0,tslib.g)(this,_ResumedTurn_content,"f").length){const content=(0,tslib.g)(this,_ResumedTurn_content,
"f"),end=joinLastTurn([...body.messages.slice(-1),{role:"assistant",content}]);next.messages=[...body.messages.slice(0,-1),...end]}return(0,tslib.g)(this,_ResumedTurn_container,
"f")&&(next.container=withContainerID(body.container,(0,tslib.g)(this,_ResumedTurn_container,"f").id)),next}}return _ResumedTurn_limits=new WeakMap,_ResumedTurn_request=
new WeakMap,_ResumedTurn_content=new WeakMap,_ResumedTurn_container=new WeakMap,_ResumedTurn_iterations=new WeakMap,_ResumedTurn_usageByModel=new WeakMap,_ResumedTurn_resumesTaken=
new WeakMap,ResumedTurn2})();function addCounts(total,usage){const summed={...total};for(const[key,value]of Object.entries(usage)){const previous=total[key];(0,utils_values.
sA)(value)?summed[key]=addCounts((0,utils_values.sA)(previous)?previous:{},value):typeof value=="number"?summed[key]=(typeof previous=="number"?previous:0)+value:
summed[key]=value??previous??null}return summed}class BetaMessageThread{constructor(client,params,options){if(!client._supportsMessageThreads)throw new core_error.
pJ("Message threads are not available on this client; use `client.beta.messages.create()` with the full `messages` instead");assertOneOutputFormat(params),this.
_client=client,this._state=new ThreadState({params,options:options??{},threading:!0,logger:(0,utils_log.WG)(client)})}static _fromState(client,state){const thread=Object.
create(BetaMessageThread.prototype);return Object.assign(thread,{_client:client,_state:state})}get messages(){return this._state.messages}get previousMessageId(){
return this._state.previousMessageId}get params(){return{...this._state.params,unsupportedRequestBehavior:this._state.unsupportedRequestBehavior}}append(...messages){
this._state.push(messages)}send(messages,params={},options={}){return this._send(messages,params,options,reply=>reply)}parse(messages,params={},options={}){return this.
_send(messages,params,options,reply=>parseBetaMessage(reply,this._state.params,{logger:(0,utils_log.WG)(this._client)}))}_send(messages,params,options,parseReply){
const turn=this._state.startTurn(toMessageList(messages),{...params,headers:options.headers}),received=(async()=>{try{const reply=await this._receiveReply(turn,
options);return this._state.recordReply(turn,reply.data),reply}finally{this._state.endTurn(turn)}})();return new APIPromise(this._client,received,async()=>{const{
data,response}=await received;return addResponseIDs(parseReply(data),response)})}async _receiveReply(turn,options){const send=async()=>{const{request,props}=await this.
_createWithRecovery(turn,options,{stream:!1}),data=await request;return{...props,data}},first=await send(),resumed=this._startResumedTurn(first);return resumed?
join_responses_joinMessages(resumed,first,()=>(this._state.recordStop(turn,resumed.message),send())):first}_startResumedTurn({options}){const limits2=this._state.
isThread?autoResumeOptions(this._client):void 0;return limits2&&new ResumedTurn_ResumedTurn(limits2,options)}stream(messages,params={},options={}){const stream=new BetaMessageStream(
this._state.params,{logger:(0,utils_log.WG)(this._client),client:this._client});return this._stream(stream,messages,params,options),stream}_stream(stream,messages,turnParams2,turnOptions){
const turn=this._state.startTurn(toMessageList(messages),{...turnParams2,headers:turnOptions.headers});let received,completedBlocks=0,stopped=!1,resumed;stream.
on("streamEvent",(event,snapshot)=>{stopped||(received=snapshot,event.type==="content_block_stop"&&(completedBlocks=snapshot.content.length),event.type==="messa\
ge_stop"&&(stopped=!0,resumed?.resumes&&(snapshot.id=resumed.message.id),this._state.recordReply(turn,snapshot),this._state.endTurn(turn)))});const endEarly=()=>{
stopped||(stopped=!0,received&&this._state.recordPartialReply(turn,received,completedBlocks),this._state.endTurn(turn))};stream.controller.signal.addEventListener(
"abort",endEarly,{once:!0});const createTurn=(_body,options)=>{const send=()=>this._createWithRecovery(turn,{...turnOptions,signal:options?.signal},{stream:!0});
return new APIPromise(this._client,send().then(({props})=>props))._thenUnwrap((events,props)=>{const started=this._startResumedTurn(props);if(!started)return events;
resumed=started;const joined=join_responses_joinStreams(started,{response:props.response,events},async()=>{if(options?.signal?.aborted)throw new core_error.cH;this.
_state.recordStop(turn,started.message);const{request,props:props2}=await send();return{response:props2.response,events:await request}});return new Stream(()=>joined,
stream.controller,this._client)})};stream._start(createTurn,this._state.params,{signal:turnOptions.signal??this._state.options.signal},endEarly)}update(params={},options={}){
this._state.update(params,options)}toolRunner(params={},options={}){return rejectThreadField(params),new BetaToolRunner(this,params,options)}fork(){return BetaMessageThread.
_fromState(this._client,this._state.fork())}async _createWithRecovery(turn,turnOptions,{stream}){for(;;){const{params,options}=this._state.buildCreateArguments(
turn,turnOptions,{stream}),request=this._client.beta.messages.create({...params,stream},options);try{const props=await request._responseProps();return stream||await request,
{request,props}}catch(error){if(!this._state.recoversFrom(turn,error))throw error}}}}var BetaResumptionRequestChangedError=(()=>{class BetaResumptionRequestChangedError2 extends core_error.
v7{}return BetaResumptionRequestChangedError2._errorName="BetaResumptionRequestChangedError",BetaResumptionRequestChangedError2})(),BetaResumptionTokenInvalidError=(()=>{
class BetaResumptionTokenInvalidError2 extends core_error.v7{}return BetaResumptionTokenInvalidError2._errorName="BetaResumptionTokenInvalidError",BetaResumptionTokenInvalidError2})(),
BetaResumptionTokenRequiredError=(()=>{class BetaResumptionTokenRequiredError2 extends core_error.v7{}return BetaResumptionTokenRequiredError2._errorName="BetaR\
esumptionTokenRequiredError",BetaResumptionTokenRequiredError2})(),BetaResumptionTokenUnusableError=(()=>{class BetaResumptionTokenUnusableError2 extends core_error.
v7{}return BetaResumptionTokenUnusableError2._errorName="BetaResumptionTokenUnusableError",BetaResumptionTokenUnusableError2})(),BetaResumptionTokenCheckUnavailableError=(()=>{
class BetaResumptionTokenCheckUnavailableError2 extends core_error.Ed{}return BetaResumptionTokenCheckUnavailableError2._errorName="BetaResumptionTokenCheckUnav\
ailableError",BetaResumptionTokenCheckUnavailableError2})(),Messages=(()=>{class Messages2 extends APIResource{constructor(){super(...arguments),this.batches=new Batches(
this._client)}create(params,options){const modifiedParams=transformOutputFormat(params),{betas,user_profile_id,workspace_id,...body}=modifiedParams;body.model in
DEPRECATED_MODELS&&console.warn(`The model '${body.model}' is deprecated and will reach end-of-life on ${DEPRECATED_MODELS[body.model]}
Please migrate to a newer model. Visit https://docs.anthropic.com/en/docs/resources/model-deprecations for more information.`),MODELS_TO_WARN_WITH_THINKING_ENABLED.
includes(body.model)&&body.thinking&&body.thinking.type==="enabled"&&console.warn(`Using Claude with ${body.model} and 'thinking.type=enabled' is deprecated. Us\
e 'thinking.type=adaptive' instead which results in better model performance in our testing: https://platform.claude.com/docs/en/build-with-claude/adaptive-thin\
king`);let timeout=options?.timeout??this._client._options.timeout;if(!body.stream&&timeout==null){const maxNonstreamingTokens=MODEL_NONSTREAMING_TOKENS[body.model]??
void 0;timeout=this._client.calculateNonstreamingTimeout(body.max_tokens,maxNonstreamingTokens)}const request={body,timeout:timeout??6e5,...options,headers:messagesCreateHeaders(
modifiedParams,options),stream:modifiedParams.stream??!1,__qualifiers:{beta:"true"}},call=this._client._tracer&&startAPICallSpan(this._client,"anthropic.message\
s.create",options,messagesCreateSpanSettings(this._client,request));recordMessagesCreateRequest(this._client,call,body);const promise2=this._client.post("/v1/me\
ssages",{...request,__span:call});return call?promise2._thenUnwrap(data=>(recordMessagesCreateResponse(this._client,call,body,data),data)):promise2}parse(params,options){
return options={...options,headers:buildHeaders([{"anthropic-beta":[...params.betas??[],"structured-outputs-2025-12-15"].toString()},options?.headers])},this.create(
params,options).then(message=>parseBetaMessage(message,params,{logger:this._client.logger??console}))}stream(body,options){return BetaMessageStream.createMessage(
this,body,options,{client:this._client})}countTokens(params,options){const modifiedParams=transformOutputFormat(params),{betas,user_profile_id,workspace_id,...body}=modifiedParams,
request={body,...options,headers:buildHeaders([{"anthropic-beta":[...betas??[],"token-counting-2024-11-01"].toString(),...user_profile_id!=null?{"anthropic-user\
-profile-id":user_profile_id}:void 0,...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__qualifiers:{beta:"true"}};return this.
_client.post("/v1/messages/count_tokens",{...request,__span:startAPICallSpan(this._client,"anthropic.messages.count_tokens",options,{route:"/v1/messages/count_t\
okens",request})})}toolRunner(body,options){return new BetaToolRunner(this._client,body,options)}_toolRunnerThread(body){assertOneOutputFormat(body);const{settings,
thread,threadParams}=splitToolRunnerParams(body),state=new ThreadState({params:{...threadParams,unsupportedRequestBehavior:"continue_unthreaded"},options:{},threading:thread!==
!1&&this._client._supportsMessageThreads,logger:(0,utils_log.WG)(this._client)});return{thread:BetaMessageThread._fromState(this._client,state),settings}}thread(params,options){
return new BetaMessageThread(this._client,params,options)}}return Messages2.BetaResumptionRequestChangedError=BetaResumptionRequestChangedError,Messages2.BetaResumptionTokenInvalidError=
BetaResumptionTokenInvalidError,Messages2.BetaResumptionTokenRequiredError=BetaResumptionTokenRequiredError,Messages2.BetaResumptionTokenUnusableError=BetaResumptionTokenUnusableError,
Messages2.BetaResumptionTokenCheckUnavailableError=BetaResumptionTokenCheckUnavailableError,Messages2.Batches=Batches,Messages2.BetaToolRunner=BetaToolRunner,Messages2.
ToolError=tools_ToolError.v,Messages2})();const BETA_BROWSER_MEMBER_NAME_VALUES=null,BETA_CLIENT_TOOL_UNION_KEYS=["input_schema","name","allowed_callers","cache\
_control","defer_loading","description","eager_input_streaming","input_examples","strict","type","configs","display_height_px","display_width_px","display_numbe\
r","enable_zoom","max_characters"],BETA_COMPUTER_MEMBER_NAME_VALUES=null;class APIKeys extends APIResource{retrieve(apiKeyID,options){return this._client.get(path`/v1/organizations/api_keys/${apiKeyID}`,
{...options,__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthropic.organization.api_keys.retrieve",options,{route:"/v1/organizations/api_key\
s/{api_key_id}",attributes:{"anthropic.organization.api_key.id":apiKeyID}})})}update(apiKeyID,body,options){return this._client.post(path`/v1/organizations/api_keys/${apiKeyID}`,
{body,...options,__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthropic.organization.api_keys.update",options,{route:"/v1/organizations/api_\
keys/{api_key_id}",attributes:{"anthropic.organization.api_key.id":apiKeyID}})})}list(query={},options){return this._client.getAPIList("/v1/organizations/api_ke\
ys",Page,{query,...options,__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthropic.organization.api_keys.list",options,{route:"/v1/organizati\
ons/api_keys",queryParams:["after_id","before_id","created_by_user_id","key_types","limit","principal_ids","status","workspace_id"]})})}}class ComplianceSettings extends APIResource{retrieve(params={},options){
const{betas}=params??{};return this._client.get("/v1/organizations/compliance_settings",{...options,headers:buildHeaders([{...betas?.toString()!=null?{"anthropi\
c-beta":betas?.toString()}:void 0},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthropic.organization.compliance_setting\
s.retrieve",options,{route:"/v1/organizations/compliance_settings"})})}update(params,options){const{betas,...body}=params;return this._client.post("/v1/organiza\
tions/compliance_settings",{body,...options,headers:buildHeaders([{...betas?.toString()!=null?{"anthropic-beta":betas?.toString()}:void 0},options?.headers]),__qualifiers:{
beta:"true"},__span:startAPICallSpan(this._client,"anthropic.organization.compliance_settings.update",options,{route:"/v1/organizations/compliance_settings"})})}}
var BetaBlockNotRecordedError=(()=>{class BetaBlockNotRecordedError2 extends core_error.us{}return BetaBlockNotRecordedError2._errorName="BetaBlockNotRecordedEr\
ror",BetaBlockNotRecordedError2})(),BetaBlockNotRemovedError=(()=>{class BetaBlockNotRemovedError2 extends core_error.us{}return BetaBlockNotRemovedError2._errorName=
"BetaBlockNotRemovedError",BetaBlockNotRemovedError2})(),ConnectorRequestBlocks=(()=>{class ConnectorRequestBlocks2 extends APIResource{retrieve(directoryConnectorID,params={},options){
const{betas,...query}=params??{};return this._client.get(path`/v1/organizations/connector_request_blocks/${directoryConnectorID}`,{query,...options,headers:buildHeaders(
[{"anthropic-beta":[...betas??[],"ce-connectors-2026-09-16"].toString()},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"ant\
hropic.organization.connector_request_blocks.retrieve",options,{route:"/v1/organizations/connector_request_blocks/{directory_connector_id}",queryParams:["organi\
zation_id"],attributes:{"anthropic.organization.connector_request_block.id":directoryConnectorID}})})}list(params={},options){const{betas,...query}=params??{};return this.
_client.getAPIList("/v1/organizations/connector_request_blocks",PageCursor,{query,...options,headers:buildHeaders([{"anthropic-beta":[...betas??[],"ce-connector\
s-2026-09-16"].toString()},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthropic.organization.connector_request_blocks.l\
ist",options,{route:"/v1/organizations/connector_request_blocks",queryParams:["limit","organization_id","page"]})})}delete(directoryConnectorID,params={},options){
const{betas}=params??{};return this._client.delete(path`/v1/organizations/connector_request_blocks/${directoryConnectorID}`,{...options,headers:buildHeaders([{"\
anthropic-beta":[...betas??[],"ce-connectors-2026-09-16"].toString()},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthro\
pic.organization.connector_request_blocks.delete",options,{route:"/v1/organizations/connector_request_blocks/{directory_connector_id}",attributes:{"anthropic.or\
ganization.connector_request_block.id":directoryConnectorID}})})}set(directoryConnectorID,params={},options){const{betas}=params??{};return this._client.post(path`/v1/organizations/connector_request_blocks/${directoryConnectorID}`,
{...options,headers:buildHeaders([{"anthropic-beta":[...betas??[],"ce-connectors-2026-09-16"].toString()},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(
this._client,"anthropic.organization.connector_request_blocks.set",options,{route:"/v1/organizations/connector_request_blocks/{directory_connector_id}",attributes:{
"anthropic.organization.connector_request_block.id":directoryConnectorID}})})}}return ConnectorRequestBlocks2.BetaBlockNotRecordedError=BetaBlockNotRecordedError,
ConnectorRequestBlocks2.BetaBlockNotRemovedError=BetaBlockNotRemovedError,ConnectorRequestBlocks2})();class ExternalKeys extends APIResource{create(body,options){
return this._client.post("/v1/organizations/external_keys",{body,...options,__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthropic.organizat\
ion.external_keys.create",options,{route:"/v1/organizations/external_keys",createdIDAttribute:"anthropic.organization.external_key.id"})})}retrieve(externalKeyID,options){
return this._client.get(path`/v1/organizations/external_keys/${externalKeyID}`,{...options,__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anth\
ropic.organization.external_keys.retrieve",options,{route:"/v1/organizations/external_keys/{external_key_id}",attributes:{"anthropic.organization.external_key.i\
d":externalKeyID}})})}update(externalKeyID,body,options){return this._client.post(path`/v1/organizations/external_keys/${externalKeyID}`,{body,...options,__qualifiers:{
beta:"true"},__span:startAPICallSpan(this._client,"anthropic.organization.external_keys.update",options,{route:"/v1/organizations/external_keys/{external_key_id\
}",attributes:{"anthropic.organization.external_key.id":externalKeyID}})})}list(query={},options){return this._client.getAPIList("/v1/organizations/external_key\
s",PageCursor,{query,...options,__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthropic.organization.external_keys.list",options,{route:"/v1/\
organizations/external_keys",queryParams:["limit","page"]})})}delete(externalKeyID,options){return this._client.delete(path`/v1/organizations/external_keys/${externalKeyID}`,
{...options,__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthropic.organization.external_keys.delete",options,{route:"/v1/organizations/exte\
rnal_keys/{external_key_id}",attributes:{"anthropic.organization.external_key.id":externalKeyID}})})}validate(externalKeyID,options){return this._client.post(path`/v1/organizations/external_keys/${externalKeyID}/validate`,
{...options,__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthropic.organization.external_keys.validate",options,{route:"/v1/organizations/ex\
ternal_keys/{external_key_id}/validate",attributes:{"anthropic.organization.external_key.id":externalKeyID}})})}}var BetaExternalStorageInUseError=(()=>{class BetaExternalStorageInUseError2 extends core_error.
v7{}return BetaExternalStorageInUseError2._errorName="BetaExternalStorageInUseError",BetaExternalStorageInUseError2})(),BetaExternalStorageInWorkspacePolicyError=(()=>{
class BetaExternalStorageInWorkspacePolicyError2 extends core_error.v7{}return BetaExternalStorageInWorkspacePolicyError2._errorName="BetaExternalStorageInWorks\
pacePolicyError",BetaExternalStorageInWorkspacePolicyError2})(),BetaExternalStorageNotAvailableError=(()=>{class BetaExternalStorageNotAvailableError2 extends core_error.
v7{}return BetaExternalStorageNotAvailableError2._errorName="BetaExternalStorageNotAvailableError",BetaExternalStorageNotAvailableError2})(),BetaGrantRequiredError=(()=>{
class BetaGrantRequiredError2 extends core_error.v7{}return BetaGrantRequiredError2._errorName="BetaGrantRequiredError",BetaGrantRequiredError2})(),BetaInvalidStorageARNError=(()=>{
class BetaInvalidStorageARNError2 extends core_error.v7{}return BetaInvalidStorageARNError2._errorName="BetaInvalidStorageARNError",BetaInvalidStorageARNError2})(),
BetaProviderNotAllowedError=(()=>{class BetaProviderNotAllowedError2 extends core_error.v7{}return BetaProviderNotAllowedError2._errorName="BetaProviderNotAllow\
edError",BetaProviderNotAllowedError2})(),BetaStorageAttachLimitReachedError=(()=>{class BetaStorageAttachLimitReachedError2 extends core_error.v7{}return BetaStorageAttachLimitReachedError2.
_errorName="BetaStorageAttachLimitReachedError",BetaStorageAttachLimitReachedError2})(),BetaStorageCapacityReachedError=(()=>{class BetaStorageCapacityReachedError2 extends core_error.
v7{}return BetaStorageCapacityReachedError2._errorName="BetaStorageCapacityReachedError",BetaStorageCapacityReachedError2})(),BetaStorageNotAttachableError=(()=>{
class BetaStorageNotAttachableError2 extends core_error.v7{}return BetaStorageNotAttachableError2._errorName="BetaStorageNotAttachableError",BetaStorageNotAttachableError2})(),
BetaStorageProfileStillRequiredError=(()=>{class BetaStorageProfileStillRequiredError2 extends core_error.v7{}return BetaStorageProfileStillRequiredError2._errorName=
"BetaStorageProfileStillRequiredError",BetaStorageProfileStillRequiredError2})(),BetaStorageVerificationFailedError=(()=>{class BetaStorageVerificationFailedError2 extends core_error.
v7{}return BetaStorageVerificationFailedError2._errorName="BetaStorageVerificationFailedError",BetaStorageVerificationFailedError2})(),BetaUnsupportedRegionError=(()=>{
class BetaUnsupportedRegionError2 extends core_error.v7{}return BetaUnsupportedRegionError2._errorName="BetaUnsupportedRegionError",BetaUnsupportedRegionError2})(),
BetaStorageAlreadyRegisteredError=(()=>{class BetaStorageAlreadyRegisteredError2 extends core_error.fK{}return BetaStorageAlreadyRegisteredError2._errorName="Be\
taStorageAlreadyRegisteredError",BetaStorageAlreadyRegisteredError2})(),BetaStorageChangedConcurrentlyError=(()=>{class BetaStorageChangedConcurrentlyError2 extends core_error.
fK{}return BetaStorageChangedConcurrentlyError2._errorName="BetaStorageChangedConcurrentlyError",BetaStorageChangedConcurrentlyError2})(),ExternalStorage=(()=>{
class ExternalStorage2 extends APIResource{create(params,options){const{betas,...body}=params;return this._client.post("/v1/organizations/external_storage",{body,
...options,headers:buildHeaders([{"anthropic-beta":[...betas??[],"efs-2026-10-01"].toString()},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(
this._client,"anthropic.organization.external_storage.create",options,{route:"/v1/organizations/external_storage",createdIDAttribute:"anthropic.organization.ext\
ernal_storage.id"})})}retrieve(externalStorageID,params={},options){const{betas}=params??{};return this._client.get(path`/v1/organizations/external_storage/${externalStorageID}`,
{...options,headers:buildHeaders([{"anthropic-beta":[...betas??[],"efs-2026-10-01"].toString()},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(
this._client,"anthropic.organization.external_storage.retrieve",options,{route:"/v1/organizations/external_storage/{external_storage_id}",attributes:{"anthropic\
.organization.external_storage.id":externalStorageID}})})}update(externalStorageID,params,options){const{betas,...body}=params;return this._client.post(path`/v1/organizations/external_storage/${externalStorageID}`,
{body,...options,headers:buildHeaders([{"anthropic-beta":[...betas??[],"efs-2026-10-01"].toString()},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(
this._client,"anthropic.organization.external_storage.update",options,{route:"/v1/organizations/external_storage/{external_storage_id}",attributes:{"anthropic.o\
rganization.external_storage.id":externalStorageID}})})}list(params={},options){const{betas,...query}=params??{};return this._client.getAPIList("/v1/organizatio\
ns/external_storage",PageCursor,{query,...options,headers:buildHeaders([{"anthropic-beta":[...betas??[],"efs-2026-10-01"].toString()},options?.headers]),__qualifiers:{
beta:"true"},__span:startAPICallSpan(this._client,"anthropic.organization.external_storage.list",options,{route:"/v1/organizations/external_storage",queryParams:[
"limit","page","user_profile_ids"]})})}delete(externalStorageID,params={},options){const{betas}=params??{};return this._client.delete(path`/v1/organizations/external_storage/${externalStorageID}`,
{...options,headers:buildHeaders([{"anthropic-beta":[...betas??[],"efs-2026-10-01"].toString()},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(
this._client,"anthropic.organization.external_storage.delete",options,{route:"/v1/organizations/external_storage/{external_storage_id}",attributes:{"anthropic.o\
rganization.external_storage.id":externalStorageID}})})}activate(externalStorageID,params={},options){const{betas}=params??{};return this._client.post(path`/v1/organizations/external_storage/${externalStorageID}/activate`,
{...options,headers:buildHeaders([{"anthropic-beta":[...betas??[],"efs-2026-10-01"].toString()},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(
this._client,"anthropic.organization.external_storage.activate",options,{route:"/v1/organizations/external_storage/{external_storage_id}/activate",attributes:{"\
anthropic.organization.external_storage.id":externalStorageID}})})}}return ExternalStorage2.BetaExternalStorageInUseError=BetaExternalStorageInUseError,ExternalStorage2.
BetaExternalStorageInWorkspacePolicyError=BetaExternalStorageInWorkspacePolicyError,ExternalStorage2.BetaExternalStorageNotAvailableError=BetaExternalStorageNotAvailableError,
ExternalStorage2.BetaGrantRequiredError=BetaGrantRequiredError,ExternalStorage2.BetaInvalidStorageARNError=BetaInvalidStorageARNError,ExternalStorage2.BetaProviderNotAllowedError=
BetaProviderNotAllowedError,ExternalStorage2.BetaStorageAttachLimitReachedError=BetaStorageAttachLimitReachedError,ExternalStorage2.BetaStorageCapacityReachedError=
BetaStorageCapacityReachedError,ExternalStorage2.BetaStorageNotAttachableError=BetaStorageNotAttachableError,ExternalStorage2.BetaStorageProfileStillRequiredError=
BetaStorageProfileStillRequiredError,ExternalStorage2.BetaStorageVerificationFailedError=BetaStorageVerificationFailedError,ExternalStorage2.BetaUnsupportedRegionError=
BetaUnsupportedRegionError,ExternalStorage2.BetaStorageAlreadyRegisteredError=BetaStorageAlreadyRegisteredError,ExternalStorage2.BetaStorageChangedConcurrentlyError=
BetaStorageChangedConcurrentlyError,ExternalStorage2})();class Invites extends APIResource{create(body,options){return this._client.post("/v1/organizations/invi\
tes",{body,...options,__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthropic.organization.invites.create",options,{route:"/v1/organizations/\
invites",createdIDAttribute:"anthropic.organization.invite.id"})})}retrieve(inviteID,options){return this._client.get(path`/v1/organizations/invites/${inviteID}`,
{...options,__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthropic.organization.invites.retrieve",options,{route:"/v1/organizations/invites/\
{invite_id}",attributes:{"anthropic.organization.invite.id":inviteID}})})}list(query={},options){return this._client.getAPIList("/v1/organizations/invites",Page,
{query,...options,__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthropic.organization.invites.list",options,{route:"/v1/organizations/invite\
s",queryParams:["after_id","before_id","email","limit","roles","statuses"]})})}delete(inviteID,options){return this._client.delete(path`/v1/organizations/invites/${inviteID}`,
{...options,__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthropic.organization.invites.delete",options,{route:"/v1/organizations/invites/{i\
nvite_id}",attributes:{"anthropic.organization.invite.id":inviteID}})})}}var BetaIPAllowlistCannotRemoveLastRangeError=(()=>{class BetaIPAllowlistCannotRemoveLastRangeError2 extends core_error.
v7{}return BetaIPAllowlistCannotRemoveLastRangeError2._errorName="BetaIPAllowlistCannotRemoveLastRangeError",BetaIPAllowlistCannotRemoveLastRangeError2})(),BetaIPAllowlistDuplicateRangeError=(()=>{
class BetaIPAllowlistDuplicateRangeError2 extends core_error.v7{}return BetaIPAllowlistDuplicateRangeError2._errorName="BetaIPAllowlistDuplicateRangeError",BetaIPAllowlistDuplicateRangeError2})(),
BetaIPAllowlistRangeTooBroadError=(()=>{class BetaIPAllowlistRangeTooBroadError2 extends core_error.v7{}return BetaIPAllowlistRangeTooBroadError2._errorName="Be\
taIPAllowlistRangeTooBroadError",BetaIPAllowlistRangeTooBroadError2})(),BetaIPAllowlistTooManyChangesError=(()=>{class BetaIPAllowlistTooManyChangesError2 extends core_error.
v7{}return BetaIPAllowlistTooManyChangesError2._errorName="BetaIPAllowlistTooManyChangesError",BetaIPAllowlistTooManyChangesError2})(),BetaIPAllowlistTooManyRangesError=(()=>{
class BetaIPAllowlistTooManyRangesError2 extends core_error.v7{}return BetaIPAllowlistTooManyRangesError2._errorName="BetaIPAllowlistTooManyRangesError",BetaIPAllowlistTooManyRangesError2})(),
BetaIPAllowlistWouldLockOutError=(()=>{class BetaIPAllowlistWouldLockOutError2 extends core_error.v7{}return BetaIPAllowlistWouldLockOutError2._errorName="BetaI\
PAllowlistWouldLockOutError",BetaIPAllowlistWouldLockOutError2})(),BetaIPAllowlistChangesDisabledError=(()=>{class BetaIPAllowlistChangesDisabledError2 extends core_error.
Ll{}return BetaIPAllowlistChangesDisabledError2._errorName="BetaIPAllowlistChangesDisabledError",BetaIPAllowlistChangesDisabledError2})(),BetaIPAllowlistBusyError=(()=>{
class BetaIPAllowlistBusyError2 extends core_error.fK{}return BetaIPAllowlistBusyError2._errorName="BetaIPAllowlistBusyError",BetaIPAllowlistBusyError2})(),BetaIPAllowlistVersionMismatchError=(()=>{
class BetaIPAllowlistVersionMismatchError2 extends core_error.fK{}return BetaIPAllowlistVersionMismatchError2._errorName="BetaIPAllowlistVersionMismatchError",BetaIPAllowlistVersionMismatchError2})(),
IPAllowlist=(()=>{class IPAllowlist2 extends APIResource{retrieve(params={},options){const{betas}=params??{};return this._client.get("/v1/organizations/ip_allow\
list",{...options,headers:buildHeaders([{"anthropic-beta":[...betas??[],"admin-ip-allowlist-2026-10-22"].toString()},options?.headers]),__qualifiers:{beta:"true"},
__span:startAPICallSpan(this._client,"anthropic.organization.ip_allowlist.retrieve",options,{route:"/v1/organizations/ip_allowlist"})})}update(params,options){const{
betas,...body}=params;return this._client.post("/v1/organizations/ip_allowlist",{body,...options,headers:buildHeaders([{"anthropic-beta":[...betas??[],"admin-ip\
-allowlist-2026-10-22"].toString()},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthropic.organization.ip_allowlist.upda\
te",options,{route:"/v1/organizations/ip_allowlist"})})}}return IPAllowlist2.BetaIPAllowlistCannotRemoveLastRangeError=BetaIPAllowlistCannotRemoveLastRangeError,
IPAllowlist2.BetaIPAllowlistDuplicateRangeError=BetaIPAllowlistDuplicateRangeError,IPAllowlist2.BetaIPAllowlistRangeTooBroadError=BetaIPAllowlistRangeTooBroadError,
IPAllowlist2.BetaIPAllowlistTooManyChangesError=BetaIPAllowlistTooManyChangesError,IPAllowlist2.BetaIPAllowlistTooManyRangesError=BetaIPAllowlistTooManyRangesError,
IPAllowlist2.BetaIPAllowlistWouldLockOutError=BetaIPAllowlistWouldLockOutError,IPAllowlist2.BetaIPAllowlistChangesDisabledError=BetaIPAllowlistChangesDisabledError,
IPAllowlist2.BetaIPAllowlistBusyError=BetaIPAllowlistBusyError,IPAllowlist2.BetaIPAllowlistVersionMismatchError=BetaIPAllowlistVersionMismatchError,IPAllowlist2})();
class PluginMarketplaces extends APIResource{retrieve(marketplaceID,params={},options){const{betas,...query}=params??{};return this._client.get(path`/v1/organizations/plugin_marketplaces/${marketplaceID}`,
{query,...options,headers:buildHeaders([{...betas?.toString()!=null?{"anthropic-beta":betas?.toString()}:void 0},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(
this._client,"anthropic.organization.plugin_marketplaces.retrieve",options,{route:"/v1/organizations/plugin_marketplaces/{marketplace_id}",queryParams:["organiz\
ation_id"],attributes:{"anthropic.organization.plugin_marketplace.id":marketplaceID}})})}update(marketplaceID,params,options){const{betas,...body}=params;return this.
_client.post(path`/v1/organizations/plugin_marketplaces/${marketplaceID}`,{body,...options,headers:buildHeaders([{...betas?.toString()!=null?{"anthropic-beta":betas?.
toString()}:void 0},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthropic.organization.plugin_marketplaces.update",options,
{route:"/v1/organizations/plugin_marketplaces/{marketplace_id}",attributes:{"anthropic.organization.plugin_marketplace.id":marketplaceID}})})}list(params={},options){
const{betas,...query}=params??{};return this._client.getAPIList("/v1/organizations/plugin_marketplaces",PageCursor,{query,...options,headers:buildHeaders([{...betas?.
toString()!=null?{"anthropic-beta":betas?.toString()}:void 0},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthropic.orga\
nization.plugin_marketplaces.list",options,{route:"/v1/organizations/plugin_marketplaces",queryParams:["limit","organization_id","owner_type","page","source"]})})}validateArchive(params,options){
const{betas,...body}=params;return this._client.post("/v1/organizations/plugin_marketplaces/validate_archive",multipartFormRequestOptions({body,...options,headers:buildHeaders(
[{...betas?.toString()!=null?{"anthropic-beta":betas?.toString()}:void 0},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"an\
thropic.organization.plugin_marketplaces.validate_archive",options,{route:"/v1/organizations/plugin_marketplaces/validate_archive"})},this._client))}validateRepository(params,options){
const{betas,...body}=params;return this._client.post("/v1/organizations/plugin_marketplaces/validate_repository",{body,...options,headers:buildHeaders([{...betas?.
toString()!=null?{"anthropic-beta":betas?.toString()}:void 0},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthropic.orga\
nization.plugin_marketplaces.validate_repository",options,{route:"/v1/organizations/plugin_marketplaces/validate_repository"})})}}class RateLimits extends APIResource{list(query={},options){
return this._client.getAPIList("/v1/organizations/rate_limits",PageCursor,{query,...options,__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"ant\
hropic.organization.rate_limits.list",options,{route:"/v1/organizations/rate_limits",queryParams:["group_type","limit","model","page"]})})}}var BetaCannotSignOutPrimaryOwnerError=(()=>{
class BetaCannotSignOutPrimaryOwnerError2 extends core_error.v7{}return BetaCannotSignOutPrimaryOwnerError2._errorName="BetaCannotSignOutPrimaryOwnerError",BetaCannotSignOutPrimaryOwnerError2})(),
BetaCannotSignOutSelfError=(()=>{class BetaCannotSignOutSelfError2 extends core_error.v7{}return BetaCannotSignOutSelfError2._errorName="BetaCannotSignOutSelfEr\
ror",BetaCannotSignOutSelfError2})(),BetaCannotSignOutManagedMemberError=(()=>{class BetaCannotSignOutManagedMemberError2 extends core_error.Ll{}return BetaCannotSignOutManagedMemberError2.
_errorName="BetaCannotSignOutManagedMemberError",BetaCannotSignOutManagedMemberError2})(),BetaCannotSignOutMembershipAdminError=(()=>{class BetaCannotSignOutMembershipAdminError2 extends core_error.
Ll{}return BetaCannotSignOutMembershipAdminError2._errorName="BetaCannotSignOutMembershipAdminError",BetaCannotSignOutMembershipAdminError2})(),BetaCannotSignOutOwnerError=(()=>{
class BetaCannotSignOutOwnerError2 extends core_error.Ll{}return BetaCannotSignOutOwnerError2._errorName="BetaCannotSignOutOwnerError",BetaCannotSignOutOwnerError2})(),
BetaCannotSignOutPrivilegedMemberError=(()=>{class BetaCannotSignOutPrivilegedMemberError2 extends core_error.Ll{}return BetaCannotSignOutPrivilegedMemberError2.
_errorName="BetaCannotSignOutPrivilegedMemberError",BetaCannotSignOutPrivilegedMemberError2})(),Users=(()=>{class Users2 extends APIResource{retrieve(userID,options){
return this._client.get(path`/v1/organizations/users/${userID}`,{...options,__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthropic.organizat\
ion.users.retrieve",options,{route:"/v1/organizations/users/{user_id}",attributes:{"anthropic.organization.user.id":userID}})})}update(userID,body,options){return this.
_client.post(path`/v1/organizations/users/${userID}`,{body,...options,__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthropic.organization.us\
ers.update",options,{route:"/v1/organizations/users/{user_id}",attributes:{"anthropic.organization.user.id":userID}})})}list(query={},options){return this._client.
getAPIList("/v1/organizations/users",Page,{query,...options,__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthropic.organization.users.list",
options,{route:"/v1/organizations/users",queryParams:["after_id","before_id","email","limit","roles"]})})}remove(userID,options){return this._client.delete(path`/v1/organizations/users/${userID}`,
{...options,__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthropic.organization.users.remove",options,{route:"/v1/organizations/users/{user_\
id}",attributes:{"anthropic.organization.user.id":userID}})})}signOut(userID,params={},options){const{betas}=params??{};return this._client.post(path`/v1/organizations/users/${userID}/sign_out`,
{...options,headers:buildHeaders([{"anthropic-beta":[...betas??[],"admin-user-sign-out-2026-10-08"].toString()},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(
this._client,"anthropic.organization.users.sign_out",options,{route:"/v1/organizations/users/{user_id}/sign_out",attributes:{"anthropic.organization.user.id":userID}})})}}
return Users2.BetaCannotSignOutPrimaryOwnerError=BetaCannotSignOutPrimaryOwnerError,Users2.BetaCannotSignOutSelfError=BetaCannotSignOutSelfError,Users2.BetaCannotSignOutManagedMemberError=
BetaCannotSignOutManagedMemberError,Users2.BetaCannotSignOutMembershipAdminError=BetaCannotSignOutMembershipAdminError,Users2.BetaCannotSignOutOwnerError=BetaCannotSignOutOwnerError,
Users2.BetaCannotSignOutPrivilegedMemberError=BetaCannotSignOutPrivilegedMemberError,Users2})();class webhooks_Webhooks extends APIResource{create(params,options){
const{betas,...body}=params;return this._client.post("/v1/organizations/webhooks",{body,...options,headers:buildHeaders([{"anthropic-beta":[...betas??[],"webhoo\
ks-2026-10-07"].toString()},options?.headers]),__qualifiers:{beta:"true"},__sensitiveProperties:[["signing_secret"],["url"]],__span:startAPICallSpan(this._client,
"anthropic.organization.webhooks.create",options,{route:"/v1/organizations/webhooks",createdIDAttribute:"anthropic.organization.webhook.id"})})}retrieve(webhookEndpointID,params={},options){
const{betas}=params??{};return this._client.get(path`/v1/organizations/webhooks/${webhookEndpointID}`,{...options,headers:buildHeaders([{"anthropic-beta":[...betas??
[],"webhooks-2026-10-07"].toString()},options?.headers]),__qualifiers:{beta:"true"},__sensitiveProperties:[["url"]],__span:startAPICallSpan(this._client,"anthro\
pic.organization.webhooks.retrieve",options,{route:"/v1/organizations/webhooks/{webhook_endpoint_id}",attributes:{"anthropic.organization.webhook.id":webhookEndpointID}})})}update(webhookEndpointID,params,options){
const{betas,...body}=params;return this._client.post(path`/v1/organizations/webhooks/${webhookEndpointID}`,{body,...options,headers:buildHeaders([{"anthropic-be\
ta":[...betas??[],"webhooks-2026-10-07"].toString()},options?.headers]),__qualifiers:{beta:"true"},__sensitiveProperties:[["url"]],__span:startAPICallSpan(this.
_client,"anthropic.organization.webhooks.update",options,{route:"/v1/organizations/webhooks/{webhook_endpoint_id}",attributes:{"anthropic.organization.webhook.i\
d":webhookEndpointID}})})}list(params={},options){const{betas,...query}=params??{};return this._client.getAPIList("/v1/organizations/webhooks",Page,{query,...options,
headers:buildHeaders([{"anthropic-beta":[...betas??[],"webhooks-2026-10-07"].toString()},options?.headers]),__qualifiers:{beta:"true"},__sensitiveProperties:[["\
data","url"]],__span:startAPICallSpan(this._client,"anthropic.organization.webhooks.list",options,{route:"/v1/organizations/webhooks",queryParams:["after_id","b\
efore_id","limit","order"]})})}delete(webhookEndpointID,params={},options){const{betas}=params??{};return this._client.delete(path`/v1/organizations/webhooks/${webhookEndpointID}`,
{...options,headers:buildHeaders([{"anthropic-beta":[...betas??[],"webhooks-2026-10-07"].toString()},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(
this._client,"anthropic.organization.webhooks.delete",options,{route:"/v1/organizations/webhooks/{webhook_endpoint_id}",attributes:{"anthropic.organization.webh\
ook.id":webhookEndpointID}})})}regenerateSigningSecret(webhookEndpointID,params={},options){const{betas}=params??{};return this._client.post(path`/v1/organizations/webhooks/${webhookEndpointID}/regenerate_signing_secret`,
{...options,headers:buildHeaders([{"anthropic-beta":[...betas??[],"webhooks-2026-10-07"].toString()},options?.headers]),__qualifiers:{beta:"true"},__sensitiveProperties:[
["signing_secret"]],__span:startAPICallSpan(this._client,"anthropic.organization.webhooks.regenerate_signing_secret",options,{route:"/v1/organizations/webhooks/\
{webhook_endpoint_id}/regenerate_signing_secret",attributes:{"anthropic.organization.webhook.id":webhookEndpointID}})})}}class Enrollments extends APIResource{list(params={},options){
const{betas,...query}=params??{};return this._client.getAPIList("/v1/organizations/academy/enrollments",PageCursor,{query,...options,headers:buildHeaders([{...betas?.
toString()!=null?{"anthropic-beta":betas?.toString()}:void 0},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthropic.orga\
nization.academy.enrollments.list",options,{route:"/v1/organizations/academy/enrollments",queryParams:["limit","order","order_by","page","updated_at[gt]","updat\
ed_at[gte]","updated_at[lt]","updated_at[lte]"]})})}}var Academy=(()=>{class Academy2 extends APIResource{constructor(){super(...arguments),this.enrollments=new Enrollments(
this._client)}}return Academy2.Enrollments=Enrollments,Academy2})();class Artifacts extends APIResource{list(query,options){return this._client.getAPIList("/v1/\
organizations/analytics/artifacts",PageCursor,{query,...options,__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthropic.organization.analytic\
s.artifacts.list",options,{route:"/v1/organizations/analytics/artifacts",queryParams:["date","filter","group_by","limit","page"]})})}}class Connectors extends APIResource{list(query={},options){
return this._client.getAPIList("/v1/organizations/analytics/connectors",PageCursor,{query,...options,__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,
"anthropic.organization.analytics.connectors.list",options,{route:"/v1/organizations/analytics/connectors",queryParams:["date","ending_date","filter","group_by",
"limit","order","order_by","page","starting_date"],contentQueryParams:["filter"]})})}}class Cost extends APIResource{list(params,options){const{betas,...query}=params;
return this._client.getAPIList("/v1/organizations/analytics/cost",ReportPageCursor,{query,...options,headers:buildHeaders([{"anthropic-beta":[...betas??[],"anal\
ytics-usage-cost-2026-08-24"].toString()},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthropic.organization.analytics.c\
ost.list",options,{route:"/v1/organizations/analytics/cost",queryParams:["actor_ids","actor_types","agent_ids","api_key_ids","claude_project_ids","claude_tag_ca\
tegories","claude_tag_user_ids","context_windows","deployment_ids","ending_at","environment_ids","exclude_deleted_users","group_by","inference_geos","limit","mo\
dels","order","order_by","organization_ids","page","products","rbac_group_ids","service_tiers","session_ids","slack_channel_ids","speeds","starting_at","tags","\
time_bucket_width","user_profile_ids","workspace_ids"]})})}}class CostReport extends APIResource{list(query,options){return this._client.getAPIList("/v1/organiz\
ations/analytics/cost_report",ReportPageCursor,{query,...options,__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthropic.organization.analyti\
cs.cost_report.list",options,{route:"/v1/organizations/analytics/cost_report",queryParams:["bucket_width","claude_tag_categories","claude_tag_user_ids","context\
_windows","ending_at","group_by","inference_geos","limit","models","page","products","rbac_group_ids","slack_channel_ids","speeds","starting_at","user_ids"]})})}}
class Plugins extends APIResource{list(query={},options){return this._client.getAPIList("/v1/organizations/analytics/plugins",PageCursor,{query,...options,__qualifiers:{
beta:"true"},__span:startAPICallSpan(this._client,"anthropic.organization.analytics.plugins.list",options,{route:"/v1/organizations/analytics/plugins",queryParams:[
"date","ending_date","filter","group_by","limit","order","order_by","page","starting_date"],contentQueryParams:["filter"]})})}}class Projects extends APIResource{list(query={},options){
return this._client.getAPIList("/v1/organizations/analytics/projects",PageCursor,{query,...options,__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,
"anthropic.organization.analytics.projects.list",options,{route:"/v1/organizations/analytics/projects",queryParams:["date","ending_date","filter","group_by","li\
mit","order","order_by","page","starting_date"]})})}}class Skills extends APIResource{list(query={},options){return this._client.getAPIList("/v1/organizations/a\
nalytics/skills",PageCursor,{query,...options,__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthropic.organization.analytics.skills.list",options,
{route:"/v1/organizations/analytics/skills",queryParams:["date","ending_date","filter","group_by","limit","order","order_by","page","starting_date"],contentQueryParams:[
"filter"]})})}}class Summaries extends APIResource{list(query,options){return this._client.getAPIList("/v1/organizations/analytics/summaries",PageCursor,{query,
...options,__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthropic.organization.analytics.summaries.list",options,{route:"/v1/organizations/a\
nalytics/summaries",queryParams:["ending_date","filter","limit","page","starting_date"]})})}}class Usage extends APIResource{list(params,options){const{betas,...query}=params;
return this._client.getAPIList("/v1/organizations/analytics/usage",ReportPageCursor,{query,...options,headers:buildHeaders([{"anthropic-beta":[...betas??[],"ana\
lytics-usage-cost-2026-08-24"].toString()},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthropic.organization.analytics.\
usage.list",options,{route:"/v1/organizations/analytics/usage",queryParams:["actor_ids","actor_types","agent_ids","api_key_ids","claude_project_ids","claude_tag\
_categories","claude_tag_user_ids","context_windows","deployment_ids","ending_at","environment_ids","exclude_deleted_users","group_by","inference_geos","limit",
"models","order","order_by","organization_ids","page","products","rbac_group_ids","service_tiers","session_ids","slack_channel_ids","speeds","starting_at","tags",
"time_bucket_width","user_profile_ids","workspace_ids"]})})}}class UsageReport extends APIResource{list(query,options){return this._client.getAPIList("/v1/organ\
izations/analytics/usage_report",ReportPageCursor,{query,...options,__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthropic.organization.anal\
ytics.usage_report.list",options,{route:"/v1/organizations/analytics/usage_report",queryParams:["bucket_width","claude_tag_categories","claude_tag_user_ids","co\
ntext_windows","ending_at","group_by","inference_geos","limit","models","page","products","rbac_group_ids","slack_channel_ids","speeds","starting_at","user_ids"]})})}}
class UserCostReport extends APIResource{list(query,options){return this._client.getAPIList("/v1/organizations/analytics/user_cost_report",ReportPageCursor,{query,
...options,__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthropic.organization.analytics.user_cost_report.list",options,{route:"/v1/organiza\
tions/analytics/user_cost_report",queryParams:["bucket_width","claude_tag_categories","claude_tag_user_ids","context_windows","ending_at","exclude_deleted_users",
"group_by","inference_geos","limit","models","order","order_by","page","products","rbac_group_ids","slack_channel_ids","speeds","starting_at","user_ids"]})})}}class UserUsageReport extends APIResource{list(query,options){
return this._client.getAPIList("/v1/organizations/analytics/user_usage_report",ReportPageCursor,{query,...options,__qualifiers:{beta:"true"},__span:startAPICallSpan(
this._client,"anthropic.organization.analytics.user_usage_report.list",options,{route:"/v1/organizations/analytics/user_usage_report",queryParams:["bucket_width",
"claude_tag_categories","claude_tag_user_ids","context_windows","ending_at","exclude_deleted_users","group_by","inference_geos","limit","models","order","order_\
by","page","products","rbac_group_ids","slack_channel_ids","speeds","starting_at","user_ids"]})})}}class users_Users extends APIResource{list(query={},options){
return this._client.getAPIList("/v1/organizations/analytics/users",PageCursor,{query,...options,__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,
"anthropic.organization.analytics.users.list",options,{route:"/v1/organizations/analytics/users",queryParams:["date","ending_date","filter","group_by","limit","\
order","order_by","page","starting_date"],contentQueryParams:["page"]})})}}class projects_Projects extends APIResource{list(query={},options){return this._client.
getAPIList("/v1/organizations/analytics/apps/chat/projects",PageCursor,{query,...options,__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthro\
pic.organization.analytics.apps.chat.projects.list",options,{route:"/v1/organizations/analytics/apps/chat/projects",queryParams:["date","ending_date","filter","\
group_by","limit","order","order_by","page","starting_date"]})})}}var Chat=(()=>{class Chat2 extends APIResource{constructor(){super(...arguments),this.projects=
new projects_Projects(this._client)}}return Chat2.Projects=projects_Projects,Chat2})(),Apps=(()=>{class Apps2 extends APIResource{constructor(){super(...arguments),
this.chat=new Chat(this._client)}}return Apps2.Chat=Chat,Apps2})(),Analytics=(()=>{class Analytics2 extends APIResource{constructor(){super(...arguments),this.summaries=
new Summaries(this._client),this.users=new users_Users(this._client),this.apps=new Apps(this._client),this.projects=new Projects(this._client),this.connectors=new Connectors(
this._client),this.plugins=new Plugins(this._client),this.skills=new Skills(this._client),this.artifacts=new Artifacts(this._client),this.usage=new Usage(this._client),
this.cost=new Cost(this._client),this.usageReport=new UsageReport(this._client),this.userUsageReport=new UserUsageReport(this._client),this.costReport=new CostReport(
this._client),this.userCostReport=new UserCostReport(this._client)}}return Analytics2.Summaries=Summaries,Analytics2.Users=users_Users,Analytics2.Apps=Apps,Analytics2.
Projects=Projects,Analytics2.Connectors=Connectors,Analytics2.Plugins=Plugins,Analytics2.Skills=Skills,Analytics2.Artifacts=Artifacts,Analytics2.Usage=Usage,Analytics2.
Cost=Cost,Analytics2.UsageReport=UsageReport,Analytics2.UserUsageReport=UserUsageReport,Analytics2.CostReport=CostReport,Analytics2.UserCostReport=UserCostReport,
Analytics2})();class Values extends APIResource{create(projectTagKeyID,params,options){const{betas,...body}=params;return this._client.post(path`/v1/organizations/apps/project_tag_keys/${projectTagKeyID}/values`,
{body,...options,headers:buildHeaders([{"anthropic-beta":[...betas??[],"ce-project-tags-2026-10-09"].toString()},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(
this._client,"anthropic.organization.apps.project_tag_keys.values.create",options,{route:"/v1/organizations/apps/project_tag_keys/{project_tag_key_id}/values",attributes:{
"anthropic.organization.app.project_tag_key.id":projectTagKeyID}})})}list(projectTagKeyID,params={},options){const{betas,...query}=params??{};return this._client.
getAPIList(path`/v1/organizations/apps/project_tag_keys/${projectTagKeyID}/values`,PageCursor,{query,...options,headers:buildHeaders([{"anthropic-beta":[...betas??
[],"ce-project-tags-2026-10-09"].toString()},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthropic.organization.apps.pro\
ject_tag_keys.values.list",options,{route:"/v1/organizations/apps/project_tag_keys/{project_tag_key_id}/values",queryParams:["include_archived","limit","page","\
prefix"],attributes:{"anthropic.organization.app.project_tag_key.id":projectTagKeyID}})})}}var BetaTagKeyArchivedError=(()=>{class BetaTagKeyArchivedError2 extends core_error.
v7{}return BetaTagKeyArchivedError2._errorName="BetaTagKeyArchivedError",BetaTagKeyArchivedError2})(),BetaTagKeyNotListError=(()=>{class BetaTagKeyNotListError2 extends core_error.
v7{}return BetaTagKeyNotListError2._errorName="BetaTagKeyNotListError",BetaTagKeyNotListError2})(),BetaTagValueArchivedError=(()=>{class BetaTagValueArchivedError2 extends core_error.
v7{}return BetaTagValueArchivedError2._errorName="BetaTagValueArchivedError",BetaTagValueArchivedError2})(),BetaTagValueNotOnListError=(()=>{class BetaTagValueNotOnListError2 extends core_error.
v7{}return BetaTagValueNotOnListError2._errorName="BetaTagValueNotOnListError",BetaTagValueNotOnListError2})(),BetaTooManyListedTagValuesError=(()=>{class BetaTooManyListedTagValuesError2 extends core_error.
v7{}return BetaTooManyListedTagValuesError2._errorName="BetaTooManyListedTagValuesError",BetaTooManyListedTagValuesError2})(),BetaTooManyUnlistedTagValuesError=(()=>{
class BetaTooManyUnlistedTagValuesError2 extends core_error.v7{}return BetaTooManyUnlistedTagValuesError2._errorName="BetaTooManyUnlistedTagValuesError",BetaTooManyUnlistedTagValuesError2})(),
BetaUnknownTagKeyError=(()=>{class BetaUnknownTagKeyError2 extends core_error.v7{}return BetaUnknownTagKeyError2._errorName="BetaUnknownTagKeyError",BetaUnknownTagKeyError2})(),
ProjectTagKeys=(()=>{class ProjectTagKeys2 extends APIResource{constructor(){super(...arguments),this.values=new Values(this._client)}retrieve(projectTagKeyID,params={},options){
const{betas}=params??{};return this._client.get(path`/v1/organizations/apps/project_tag_keys/${projectTagKeyID}`,{...options,headers:buildHeaders([{"anthropic-b\
eta":[...betas??[],"ce-project-tags-2026-10-09"].toString()},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthropic.organ\
ization.apps.project_tag_keys.retrieve",options,{route:"/v1/organizations/apps/project_tag_keys/{project_tag_key_id}",attributes:{"anthropic.organization.app.pr\
oject_tag_key.id":projectTagKeyID}})})}list(params={},options){const{betas,...query}=params??{};return this._client.getAPIList("/v1/organizations/apps/project_t\
ag_keys",PageCursor,{query,...options,headers:buildHeaders([{"anthropic-beta":[...betas??[],"ce-project-tags-2026-10-09"].toString()},options?.headers]),__qualifiers:{
beta:"true"},__span:startAPICallSpan(this._client,"anthropic.organization.apps.project_tag_keys.list",options,{route:"/v1/organizations/apps/project_tag_keys",queryParams:[
"include_archived","limit","page"]})})}}return ProjectTagKeys2.BetaTagKeyArchivedError=BetaTagKeyArchivedError,ProjectTagKeys2.BetaTagKeyNotListError=BetaTagKeyNotListError,
ProjectTagKeys2.BetaTagValueArchivedError=BetaTagValueArchivedError,ProjectTagKeys2.BetaTagValueNotOnListError=BetaTagValueNotOnListError,ProjectTagKeys2.BetaTooManyListedTagValuesError=
BetaTooManyListedTagValuesError,ProjectTagKeys2.BetaTooManyUnlistedTagValuesError=BetaTooManyUnlistedTagValuesError,ProjectTagKeys2.BetaUnknownTagKeyError=BetaUnknownTagKeyError,
ProjectTagKeys2.Values=Values,ProjectTagKeys2})();class Tags extends APIResource{retrieve(claudeProjectID,params={},options){const{betas}=params??{};return this.
_client.get(path`/v1/organizations/apps/projects/${claudeProjectID}/tags`,{...options,headers:buildHeaders([{"anthropic-beta":[...betas??[],"ce-project-tags-202\
6-10-09"].toString()},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthropic.organization.apps.projects.tags.retrieve",options,
{route:"/v1/organizations/apps/projects/{claude_project_id}/tags",attributes:{"anthropic.organization.app.project.id":claudeProjectID}})})}update(claudeProjectID,params,options){
const{betas,...body}=params;return this._client.post(path`/v1/organizations/apps/projects/${claudeProjectID}/tags`,{body,...options,headers:buildHeaders([{"anth\
ropic-beta":[...betas??[],"ce-project-tags-2026-10-09"].toString()},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthropi\
c.organization.apps.projects.tags.update",options,{route:"/v1/organizations/apps/projects/{claude_project_id}/tags",attributes:{"anthropic.organization.app.proj\
ect.id":claudeProjectID}})})}}var projects_projects_Projects=(()=>{class Projects2 extends APIResource{constructor(){super(...arguments),this.tags=new Tags(this.
_client)}}return Projects2.Tags=Tags,Projects2})(),apps_Apps=(()=>{class Apps2 extends APIResource{constructor(){super(...arguments),this.projectTagKeys=new ProjectTagKeys(
this._client),this.projects=new projects_projects_Projects(this._client)}}return Apps2.ProjectTagKeys=ProjectTagKeys,Apps2.BetaTagKeyArchivedError=BetaTagKeyArchivedError,
Apps2.BetaTagKeyNotListError=BetaTagKeyNotListError,Apps2.BetaTagValueArchivedError=BetaTagValueArchivedError,Apps2.BetaTagValueNotOnListError=BetaTagValueNotOnListError,
Apps2.BetaTooManyListedTagValuesError=BetaTooManyListedTagValuesError,Apps2.BetaTooManyUnlistedTagValuesError=BetaTooManyUnlistedTagValuesError,Apps2.BetaUnknownTagKeyError=
BetaUnknownTagKeyError,Apps2.Projects=projects_projects_Projects,Apps2})();class Configuration extends APIResource{retrieve(params={},options){const{betas}=params??
{};return this._client.get("/v1/organizations/claude_code/managed_settings/configuration",{...options,headers:buildHeaders([{"anthropic-beta":[...betas??[],"ce-\
claude-code-managed-settings-2026-10-06"].toString()},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthropic.organization\
.claude_code.managed_settings.configuration.retrieve",options,{route:"/v1/organizations/claude_code/managed_settings/configuration"})})}update(params,options){const{
betas,...body}=params;return this._client.post("/v1/organizations/claude_code/managed_settings/configuration",{body,...options,headers:buildHeaders([{"anthropic\
-beta":[...betas??[],"ce-claude-code-managed-settings-2026-10-06"].toString()},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,
"anthropic.organization.claude_code.managed_settings.configuration.update",options,{route:"/v1/organizations/claude_code/managed_settings/configuration"})})}}class RBACGroupDefault extends APIResource{retrieve(params={},options){
const{betas}=params??{};return this._client.get("/v1/organizations/claude_code/managed_settings/rbac_group_default",{...options,headers:buildHeaders([{"anthropi\
c-beta":[...betas??[],"ce-claude-code-managed-settings-2026-10-06"].toString()},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,
"anthropic.organization.claude_code.managed_settings.rbac_group_default.retrieve",options,{route:"/v1/organizations/claude_code/managed_settings/rbac_group_defa\
ult"})})}update(params,options){const{betas,...body}=params;return this._client.post("/v1/organizations/claude_code/managed_settings/rbac_group_default",{body,...options,
headers:buildHeaders([{"anthropic-beta":[...betas??[],"ce-claude-code-managed-settings-2026-10-06"].toString()},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(
this._client,"anthropic.organization.claude_code.managed_settings.rbac_group_default.update",options,{route:"/v1/organizations/claude_code/managed_settings/rbac\
_group_default"})})}}class RBACGroups extends APIResource{retrieve(rbacGroupID,params={},options){const{betas}=params??{};return this._client.get(path`/v1/organizations/claude_code/managed_settings/rbac_groups/${rbacGroupID}`,
{...options,headers:buildHeaders([{"anthropic-beta":[...betas??[],"ce-claude-code-managed-settings-2026-10-06"].toString()},options?.headers]),__qualifiers:{beta:"\
true"},__span:startAPICallSpan(this._client,"anthropic.organization.claude_code.managed_settings.rbac_groups.retrieve",options,{route:"/v1/organizations/claude_\
code/managed_settings/rbac_groups/{rbac_group_id}",attributes:{"anthropic.organization.claude_code.managed_setting.rbac_group.id":rbacGroupID}})})}list(params={},options){
const{betas,...query}=params??{};return this._client.getAPIList("/v1/organizations/claude_code/managed_settings/rbac_groups",PageCursor,{query,...options,headers:buildHeaders(
[{"anthropic-beta":[...betas??[],"ce-claude-code-managed-settings-2026-10-06"].toString()},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(
this._client,"anthropic.organization.claude_code.managed_settings.rbac_groups.list",options,{route:"/v1/organizations/claude_code/managed_settings/rbac_groups",
queryParams:["limit","page"]})})}delete(rbacGroupID,params={},options){const{betas}=params??{};return this._client.delete(path`/v1/organizations/claude_code/managed_settings/rbac_groups/${rbacGroupID}`,
{...options,headers:buildHeaders([{"anthropic-beta":[...betas??[],"ce-claude-code-managed-settings-2026-10-06"].toString()},options?.headers]),__qualifiers:{beta:"\
true"},__span:startAPICallSpan(this._client,"anthropic.organization.claude_code.managed_settings.rbac_groups.delete",options,{route:"/v1/organizations/claude_co\
de/managed_settings/rbac_groups/{rbac_group_id}",attributes:{"anthropic.organization.claude_code.managed_setting.rbac_group.id":rbacGroupID}})})}set(rbacGroupID,params,options){
const{betas,...body}=params;return this._client.post(path`/v1/organizations/claude_code/managed_settings/rbac_groups/${rbacGroupID}`,{body,...options,headers:buildHeaders(
[{"anthropic-beta":[...betas??[],"ce-claude-code-managed-settings-2026-10-06"].toString()},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(
this._client,"anthropic.organization.claude_code.managed_settings.rbac_groups.set",options,{route:"/v1/organizations/claude_code/managed_settings/rbac_groups/{r\
bac_group_id}",attributes:{"anthropic.organization.claude_code.managed_setting.rbac_group.id":rbacGroupID}})})}}var BetaCMEKFeatureUnsupportedError=(()=>{class BetaCMEKFeatureUnsupportedError2 extends core_error.
v7{}return BetaCMEKFeatureUnsupportedError2._errorName="BetaCMEKFeatureUnsupportedError",BetaCMEKFeatureUnsupportedError2})(),BetaRBACGroupOrderLimitExceededError=(()=>{
class BetaRBACGroupOrderLimitExceededError2 extends core_error.v7{}return BetaRBACGroupOrderLimitExceededError2._errorName="BetaRBACGroupOrderLimitExceededError",
BetaRBACGroupOrderLimitExceededError2})(),BetaSettingsDocumentLimitExceededError=(()=>{class BetaSettingsDocumentLimitExceededError2 extends core_error.v7{}return BetaSettingsDocumentLimitExceededError2.
_errorName="BetaSettingsDocumentLimitExceededError",BetaSettingsDocumentLimitExceededError2})(),BetaSettingsHistoryLimitExceededError=(()=>{class BetaSettingsHistoryLimitExceededError2 extends core_error.
v7{}return BetaSettingsHistoryLimitExceededError2._errorName="BetaSettingsHistoryLimitExceededError",BetaSettingsHistoryLimitExceededError2})(),BetaRBACGroupManagedSettingsNotFoundError=(()=>{
class BetaRBACGroupManagedSettingsNotFoundError2 extends core_error.m_{}return BetaRBACGroupManagedSettingsNotFoundError2._errorName="BetaRBACGroupManagedSettin\
gsNotFoundError",BetaRBACGroupManagedSettingsNotFoundError2})(),ManagedSettings=(()=>{class ManagedSettings2 extends APIResource{constructor(){super(...arguments),
this.configuration=new Configuration(this._client),this.rbacGroups=new RBACGroups(this._client),this.rbacGroupDefault=new RBACGroupDefault(this._client)}}return ManagedSettings2.
BetaCMEKFeatureUnsupportedError=BetaCMEKFeatureUnsupportedError,ManagedSettings2.BetaRBACGroupOrderLimitExceededError=BetaRBACGroupOrderLimitExceededError,ManagedSettings2.
BetaSettingsDocumentLimitExceededError=BetaSettingsDocumentLimitExceededError,ManagedSettings2.BetaSettingsHistoryLimitExceededError=BetaSettingsHistoryLimitExceededError,
ManagedSettings2.BetaRBACGroupManagedSettingsNotFoundError=BetaRBACGroupManagedSettingsNotFoundError,ManagedSettings2.Configuration=Configuration,ManagedSettings2.
RBACGroups=RBACGroups,ManagedSettings2.RBACGroupDefault=RBACGroupDefault,ManagedSettings2})(),ClaudeCode=(()=>{class ClaudeCode2 extends APIResource{constructor(){
super(...arguments),this.managedSettings=new ManagedSettings(this._client)}}return ClaudeCode2.ManagedSettings=ManagedSettings,ClaudeCode2.BetaCMEKFeatureUnsupportedError=
BetaCMEKFeatureUnsupportedError,ClaudeCode2.BetaRBACGroupOrderLimitExceededError=BetaRBACGroupOrderLimitExceededError,ClaudeCode2.BetaSettingsDocumentLimitExceededError=
BetaSettingsDocumentLimitExceededError,ClaudeCode2.BetaSettingsHistoryLimitExceededError=BetaSettingsHistoryLimitExceededError,ClaudeCode2.BetaRBACGroupManagedSettingsNotFoundError=
BetaRBACGroupManagedSettingsNotFoundError,ClaudeCode2})();class SlackChannels extends APIResource{create(params,options){const{betas,...body}=params;return this.
_client.post("/v1/organizations/claude_tag/slack_channels",{body,...options,headers:buildHeaders([{"anthropic-beta":[...betas??[],"experimental-claude-tag-2026-\
10-21"].toString()},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthropic.organization.claude_tag.slack_channels.create",
options,{route:"/v1/organizations/claude_tag/slack_channels",createdIDAttribute:"anthropic.organization.claude_tag.slack_channel.id"})})}retrieve(id,params={},options){
const{betas,...query}=params??{};return this._client.get(path`/v1/organizations/claude_tag/slack_channels/${id}`,{query,...options,headers:buildHeaders([{"anthr\
opic-beta":[...betas??[],"experimental-claude-tag-2026-10-21"].toString()},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"a\
nthropic.organization.claude_tag.slack_channels.retrieve",options,{route:"/v1/organizations/claude_tag/slack_channels/{id}",queryParams:["include_inherited"],attributes:{
"anthropic.organization.claude_tag.slack_channel.id":id}})})}update(id,params,options){const{betas,...body}=params;return this._client.post(path`/v1/organizations/claude_tag/slack_channels/${id}`,
{body,...options,headers:buildHeaders([{"anthropic-beta":[...betas??[],"experimental-claude-tag-2026-10-21"].toString()},options?.headers]),__qualifiers:{beta:"\
true"},__span:startAPICallSpan(this._client,"anthropic.organization.claude_tag.slack_channels.update",options,{route:"/v1/organizations/claude_tag/slack_channel\
s/{id}",attributes:{"anthropic.organization.claude_tag.slack_channel.id":id}})})}list(params,options){const{betas,...query}=params;return this._client.getAPIList(
"/v1/organizations/claude_tag/slack_channels",PageCursor,{query,...options,headers:buildHeaders([{"anthropic-beta":[...betas??[],"experimental-claude-tag-2026-1\
0-21"].toString()},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthropic.organization.claude_tag.slack_channels.list",options,
{route:"/v1/organizations/claude_tag/slack_channels",queryParams:["include_inherited","limit","page","slack_channel_id","slack_workspace_id"]})})}delete(id,params={},options){
const{betas}=params??{};return this._client.delete(path`/v1/organizations/claude_tag/slack_channels/${id}`,{...options,headers:buildHeaders([{"anthropic-beta":[
...betas??[],"experimental-claude-tag-2026-10-21"].toString()},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthropic.org\
anization.claude_tag.slack_channels.delete",options,{route:"/v1/organizations/claude_tag/slack_channels/{id}",attributes:{"anthropic.organization.claude_tag.sla\
ck_channel.id":id}})})}}class SlackWorkspaces extends APIResource{retrieve(id,params={},options){const{betas,...query}=params??{};return this._client.get(path`/v1/organizations/claude_tag/slack_workspaces/${id}`,
{query,...options,headers:buildHeaders([{"anthropic-beta":[...betas??[],"experimental-claude-tag-2026-10-21"].toString()},options?.headers]),__qualifiers:{beta:"\
true"},__span:startAPICallSpan(this._client,"anthropic.organization.claude_tag.slack_workspaces.retrieve",options,{route:"/v1/organizations/claude_tag/slack_wor\
kspaces/{id}",queryParams:["include_inherited"],attributes:{"anthropic.organization.claude_tag.slack_workspace.id":id}})})}update(id,params,options){const{betas,
...body}=params;return this._client.post(path`/v1/organizations/claude_tag/slack_workspaces/${id}`,{body,...options,headers:buildHeaders([{"anthropic-beta":[...betas??
[],"experimental-claude-tag-2026-10-21"].toString()},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthropic.organization.\
claude_tag.slack_workspaces.update",options,{route:"/v1/organizations/claude_tag/slack_workspaces/{id}",attributes:{"anthropic.organization.claude_tag.slack_wor\
kspace.id":id}})})}list(params={},options){const{betas,...query}=params??{};return this._client.getAPIList("/v1/organizations/claude_tag/slack_workspaces",PageCursor,
{query,...options,headers:buildHeaders([{"anthropic-beta":[...betas??[],"experimental-claude-tag-2026-10-21"].toString()},options?.headers]),__qualifiers:{beta:"\
true"},__span:startAPICallSpan(this._client,"anthropic.organization.claude_tag.slack_workspaces.list",options,{route:"/v1/organizations/claude_tag/slack_workspa\
ces",queryParams:["include_inherited","limit","page","slack_workspace_id"]})})}}class Credentials extends APIResource{create(bundleID,params,options){const{betas,
...body}=params;return this._client.post(path`/v1/organizations/claude_tag/bundles/${bundleID}/credentials`,{body,...options,headers:buildHeaders([{"anthropic-b\
eta":[...betas??[],"experimental-claude-tag-2026-10-21"].toString()},options?.headers]),__qualifiers:{beta:"true"},__sensitiveProperties:[["auth","token_endpoin\
t"]],__span:startAPICallSpan(this._client,"anthropic.organization.claude_tag.bundles.credentials.create",options,{route:"/v1/organizations/claude_tag/bundles/{b\
undle_id}/credentials",attributes:{"anthropic.organization.claude_tag.bundle.id":bundleID},createdIDAttribute:"anthropic.organization.claude_tag.bundle.credenti\
al.id"})})}retrieve(credentialID,params,options){const{bundle_id,betas}=params;return this._client.get(path`/v1/organizations/claude_tag/bundles/${bundle_id}/credentials/${credentialID}`,
{...options,headers:buildHeaders([{"anthropic-beta":[...betas??[],"experimental-claude-tag-2026-10-21"].toString()},options?.headers]),__qualifiers:{beta:"true"},
__sensitiveProperties:[["auth","token_endpoint"]],__span:startAPICallSpan(this._client,"anthropic.organization.claude_tag.bundles.credentials.retrieve",options,
{route:"/v1/organizations/claude_tag/bundles/{bundle_id}/credentials/{credential_id}",attributes:{"anthropic.organization.claude_tag.bundle.id":bundle_id,"anthr\
opic.organization.claude_tag.bundle.credential.id":credentialID}})})}update(credentialID,params,options){const{bundle_id,betas,...body}=params;return this._client.
post(path`/v1/organizations/claude_tag/bundles/${bundle_id}/credentials/${credentialID}`,{body,...options,headers:buildHeaders([{"anthropic-beta":[...betas??[],
"experimental-claude-tag-2026-10-21"].toString()},options?.headers]),__qualifiers:{beta:"true"},__sensitiveProperties:[["auth","token_endpoint"]],__span:startAPICallSpan(
this._client,"anthropic.organization.claude_tag.bundles.credentials.update",options,{route:"/v1/organizations/claude_tag/bundles/{bundle_id}/credentials/{creden\
tial_id}",attributes:{"anthropic.organization.claude_tag.bundle.id":bundle_id,"anthropic.organization.claude_tag.bundle.credential.id":credentialID}})})}list(bundleID,params={},options){
const{betas,...query}=params??{};return this._client.getAPIList(path`/v1/organizations/claude_tag/bundles/${bundleID}/credentials`,PageCursor,{query,...options,
headers:buildHeaders([{"anthropic-beta":[...betas??[],"experimental-claude-tag-2026-10-21"].toString()},options?.headers]),__qualifiers:{beta:"true"},__sensitiveProperties:[
["data","auth","token_endpoint"]],__span:startAPICallSpan(this._client,"anthropic.organization.claude_tag.bundles.credentials.list",options,{route:"/v1/organiza\
tions/claude_tag/bundles/{bundle_id}/credentials",queryParams:["limit","page"],attributes:{"anthropic.organization.claude_tag.bundle.id":bundleID}})})}delete(credentialID,params,options){
const{bundle_id,betas}=params;return this._client.delete(path`/v1/organizations/claude_tag/bundles/${bundle_id}/credentials/${credentialID}`,{...options,headers:buildHeaders(
[{"anthropic-beta":[...betas??[],"experimental-claude-tag-2026-10-21"].toString()},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,
"anthropic.organization.claude_tag.bundles.credentials.delete",options,{route:"/v1/organizations/claude_tag/bundles/{bundle_id}/credentials/{credential_id}",attributes:{
"anthropic.organization.claude_tag.bundle.id":bundle_id,"anthropic.organization.claude_tag.bundle.credential.id":credentialID}})})}}class Domains extends APIResource{create(bundleID,params,options){
const{betas,...body}=params;return this._client.post(path`/v1/organizations/claude_tag/bundles/${bundleID}/domains`,{body,...options,headers:buildHeaders([{"ant\
hropic-beta":[...betas??[],"experimental-claude-tag-2026-10-21"].toString()},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,
"anthropic.organization.claude_tag.bundles.domains.create",options,{route:"/v1/organizations/claude_tag/bundles/{bundle_id}/domains",attributes:{"anthropic.orga\
nization.claude_tag.bundle.id":bundleID},createdIDAttribute:"anthropic.organization.claude_tag.bundle.domain.id"})})}retrieve(domainID,params,options){const{bundle_id,
betas}=params;return this._client.get(path`/v1/organizations/claude_tag/bundles/${bundle_id}/domains/${domainID}`,{...options,headers:buildHeaders([{"anthropic-\
beta":[...betas??[],"experimental-claude-tag-2026-10-21"].toString()},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthro\
pic.organization.claude_tag.bundles.domains.retrieve",options,{route:"/v1/organizations/claude_tag/bundles/{bundle_id}/domains/{domain_id}",attributes:{"anthrop\
ic.organization.claude_tag.bundle.id":bundle_id,"anthropic.organization.claude_tag.bundle.domain.id":domainID}})})}update(domainID,params,options){const{bundle_id,
betas,...body}=params;return this._client.post(path`/v1/organizations/claude_tag/bundles/${bundle_id}/domains/${domainID}`,{body,...options,headers:buildHeaders(
[{"anthropic-beta":[...betas??[],"experimental-claude-tag-2026-10-21"].toString()},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,
"anthropic.organization.claude_tag.bundles.domains.update",options,{route:"/v1/organizations/claude_tag/bundles/{bundle_id}/domains/{domain_id}",attributes:{"an\
thropic.organization.claude_tag.bundle.id":bundle_id,"anthropic.organization.claude_tag.bundle.domain.id":domainID}})})}list(bundleID,params={},options){const{betas,
...query}=params??{};return this._client.getAPIList(path`/v1/organizations/claude_tag/bundles/${bundleID}/domains`,PageCursor,{query,...options,headers:buildHeaders(
[{"anthropic-beta":[...betas??[],"experimental-claude-tag-2026-10-21"].toString()},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,
"anthropic.organization.claude_tag.bundles.domains.list",options,{route:"/v1/organizations/claude_tag/bundles/{bundle_id}/domains",queryParams:["limit","page"],
attributes:{"anthropic.organization.claude_tag.bundle.id":bundleID}})})}delete(domainID,params,options){const{bundle_id,betas}=params;return this._client.delete(
path`/v1/organizations/claude_tag/bundles/${bundle_id}/domains/${domainID}`,{...options,headers:buildHeaders([{"anthropic-beta":[...betas??[],"experimental-clau\
de-tag-2026-10-21"].toString()},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthropic.organization.claude_tag.bundles.do\
mains.delete",options,{route:"/v1/organizations/claude_tag/bundles/{bundle_id}/domains/{domain_id}",attributes:{"anthropic.organization.claude_tag.bundle.id":bundle_id,
"anthropic.organization.claude_tag.bundle.domain.id":domainID}})})}}class plugins_Plugins extends APIResource{retrieve(bundleID,params={},options){const{betas}=params??
{};return this._client.get(path`/v1/organizations/claude_tag/bundles/${bundleID}/plugins`,{...options,headers:buildHeaders([{"anthropic-beta":[...betas??[],"exp\
erimental-claude-tag-2026-10-21"].toString()},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthropic.organization.claude_\
tag.bundles.plugins.retrieve",options,{route:"/v1/organizations/claude_tag/bundles/{bundle_id}/plugins",attributes:{"anthropic.organization.claude_tag.bundle.id":bundleID}})})}update(bundleID,params,options){
const{betas,...body}=params;return this._client.post(path`/v1/organizations/claude_tag/bundles/${bundleID}/plugins`,{body,...options,headers:buildHeaders([{"ant\
hropic-beta":[...betas??[],"experimental-claude-tag-2026-10-21"].toString()},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,
"anthropic.organization.claude_tag.bundles.plugins.update",options,{route:"/v1/organizations/claude_tag/bundles/{bundle_id}/plugins",attributes:{"anthropic.orga\
nization.claude_tag.bundle.id":bundleID}})})}}class Repositories extends APIResource{retrieve(bundleID,params={},options){const{betas}=params??{};return this._client.
get(path`/v1/organizations/claude_tag/bundles/${bundleID}/repositories`,{...options,headers:buildHeaders([{"anthropic-beta":[...betas??[],"experimental-claude-t\
ag-2026-10-21"].toString()},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthropic.organization.claude_tag.bundles.reposi\
tories.retrieve",options,{route:"/v1/organizations/claude_tag/bundles/{bundle_id}/repositories",attributes:{"anthropic.organization.claude_tag.bundle.id":bundleID}})})}update(bundleID,params,options){
const{betas,...body}=params;return this._client.post(path`/v1/organizations/claude_tag/bundles/${bundleID}/repositories`,{body,...options,headers:buildHeaders([
{"anthropic-beta":[...betas??[],"experimental-claude-tag-2026-10-21"].toString()},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,
"anthropic.organization.claude_tag.bundles.repositories.update",options,{route:"/v1/organizations/claude_tag/bundles/{bundle_id}/repositories",attributes:{"anth\
ropic.organization.claude_tag.bundle.id":bundleID}})})}}class Targets extends APIResource{create(bundleID,params,options){const{target,betas}=params;return this.
_client.post(path`/v1/organizations/claude_tag/bundles/${bundleID}/targets`,{body:target,...options,headers:buildHeaders([{"anthropic-beta":[...betas??[],"exper\
imental-claude-tag-2026-10-21"].toString()},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthropic.organization.claude_ta\
g.bundles.targets.create",options,{route:"/v1/organizations/claude_tag/bundles/{bundle_id}/targets",attributes:{"anthropic.organization.claude_tag.bundle.id":bundleID},
createdIDAttribute:"anthropic.organization.claude_tag.bundle.target.id"})})}retrieve(targetID,params,options){const{bundle_id,betas}=params;return this._client.
get(path`/v1/organizations/claude_tag/bundles/${bundle_id}/targets/${targetID}`,{...options,headers:buildHeaders([{"anthropic-beta":[...betas??[],"experimental-\
claude-tag-2026-10-21"].toString()},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthropic.organization.claude_tag.bundle\
s.targets.retrieve",options,{route:"/v1/organizations/claude_tag/bundles/{bundle_id}/targets/{target_id}",attributes:{"anthropic.organization.claude_tag.bundle.\
id":bundle_id,"anthropic.organization.claude_tag.bundle.target.id":targetID}})})}list(bundleID,params={},options){const{betas,...query}=params??{};return this._client.
getAPIList(path`/v1/organizations/claude_tag/bundles/${bundleID}/targets`,PageCursor,{query,...options,headers:buildHeaders([{"anthropic-beta":[...betas??[],"ex\
perimental-claude-tag-2026-10-21"].toString()},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthropic.organization.claude\
_tag.bundles.targets.list",options,{route:"/v1/organizations/claude_tag/bundles/{bundle_id}/targets",queryParams:["limit","page"],attributes:{"anthropic.organiz\
ation.claude_tag.bundle.id":bundleID}})})}delete(targetID,params,options){const{bundle_id,betas}=params;return this._client.delete(path`/v1/organizations/claude_tag/bundles/${bundle_id}/targets/${targetID}`,
{...options,headers:buildHeaders([{"anthropic-beta":[...betas??[],"experimental-claude-tag-2026-10-21"].toString()},options?.headers]),__qualifiers:{beta:"true"},
__span:startAPICallSpan(this._client,"anthropic.organization.claude_tag.bundles.targets.delete",options,{route:"/v1/organizations/claude_tag/bundles/{bundle_id}\
/targets/{target_id}",attributes:{"anthropic.organization.claude_tag.bundle.id":bundle_id,"anthropic.organization.claude_tag.bundle.target.id":targetID}})})}}var Bundles=(()=>{
class Bundles2 extends APIResource{constructor(){super(...arguments),this.plugins=new plugins_Plugins(this._client),this.repositories=new Repositories(this._client),
this.credentials=new Credentials(this._client),this.domains=new Domains(this._client),this.targets=new Targets(this._client)}create(params,options){const{betas,
...body}=params;return this._client.post("/v1/organizations/claude_tag/bundles",{body,...options,headers:buildHeaders([{"anthropic-beta":[...betas??[],"experime\
ntal-claude-tag-2026-10-21"].toString()},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthropic.organization.claude_tag.b\
undles.create",options,{route:"/v1/organizations/claude_tag/bundles",createdIDAttribute:"anthropic.organization.claude_tag.bundle.id"})})}retrieve(bundleID,params={},options){
const{betas}=params??{};return this._client.get(path`/v1/organizations/claude_tag/bundles/${bundleID}`,{...options,headers:buildHeaders([{"anthropic-beta":[...betas??
[],"experimental-claude-tag-2026-10-21"].toString()},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthropic.organization.\
claude_tag.bundles.retrieve",options,{route:"/v1/organizations/claude_tag/bundles/{bundle_id}",attributes:{"anthropic.organization.claude_tag.bundle.id":bundleID}})})}update(bundleID,params,options){
const{betas,...body}=params;return this._client.post(path`/v1/organizations/claude_tag/bundles/${bundleID}`,{body,...options,headers:buildHeaders([{"anthropic-b\
eta":[...betas??[],"experimental-claude-tag-2026-10-21"].toString()},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthrop\
ic.organization.claude_tag.bundles.update",options,{route:"/v1/organizations/claude_tag/bundles/{bundle_id}",attributes:{"anthropic.organization.claude_tag.bund\
le.id":bundleID}})})}list(params={},options){const{betas,...query}=params??{};return this._client.getAPIList("/v1/organizations/claude_tag/bundles",PageCursor,{
query,...options,headers:buildHeaders([{"anthropic-beta":[...betas??[],"experimental-claude-tag-2026-10-21"].toString()},options?.headers]),__qualifiers:{beta:"\
true"},__span:startAPICallSpan(this._client,"anthropic.organization.claude_tag.bundles.list",options,{route:"/v1/organizations/claude_tag/bundles",queryParams:[
"limit","page"]})})}}return Bundles2.Plugins=plugins_Plugins,Bundles2.Repositories=Repositories,Bundles2.Credentials=Credentials,Bundles2.Domains=Domains,Bundles2.
Targets=Targets,Bundles2})(),BetaBundleAttachmentNotSupportedError=(()=>{class BetaBundleAttachmentNotSupportedError2 extends core_error.v7{}return BetaBundleAttachmentNotSupportedError2.
_errorName="BetaBundleAttachmentNotSupportedError",BetaBundleAttachmentNotSupportedError2})(),BetaBundleLimitExceededError=(()=>{class BetaBundleLimitExceededError2 extends core_error.
v7{}return BetaBundleLimitExceededError2._errorName="BetaBundleLimitExceededError",BetaBundleLimitExceededError2})(),BetaBundleOnCallError=(()=>{class BetaBundleOnCallError2 extends core_error.
v7{}return BetaBundleOnCallError2._errorName="BetaBundleOnCallError",BetaBundleOnCallError2})(),BetaDomainLimitExceededError=(()=>{class BetaDomainLimitExceededError2 extends core_error.
v7{}return BetaDomainLimitExceededError2._errorName="BetaDomainLimitExceededError",BetaDomainLimitExceededError2})(),BetaDomainReadOnlyError=(()=>{class BetaDomainReadOnlyError2 extends core_error.
v7{}return BetaDomainReadOnlyError2._errorName="BetaDomainReadOnlyError",BetaDomainReadOnlyError2})(),BetaPluginLimitExceededError=(()=>{class BetaPluginLimitExceededError2 extends core_error.
v7{}return BetaPluginLimitExceededError2._errorName="BetaPluginLimitExceededError",BetaPluginLimitExceededError2})(),BetaPluginNotAvailableError=(()=>{class BetaPluginNotAvailableError2 extends core_error.
v7{}return BetaPluginNotAvailableError2._errorName="BetaPluginNotAvailableError",BetaPluginNotAvailableError2})(),BetaRepositoryLimitExceededError=(()=>{class BetaRepositoryLimitExceededError2 extends core_error.
v7{}return BetaRepositoryLimitExceededError2._errorName="BetaRepositoryLimitExceededError",BetaRepositoryLimitExceededError2})(),BetaRepositoryNotAvailableError=(()=>{
class BetaRepositoryNotAvailableError2 extends core_error.v7{}return BetaRepositoryNotAvailableError2._errorName="BetaRepositoryNotAvailableError",BetaRepositoryNotAvailableError2})(),
BetaRepositoryReadOnlyError=(()=>{class BetaRepositoryReadOnlyError2 extends core_error.v7{}return BetaRepositoryReadOnlyError2._errorName="BetaRepositoryReadOn\
lyError",BetaRepositoryReadOnlyError2})(),BetaRepositoryRenamedError=(()=>{class BetaRepositoryRenamedError2 extends core_error.v7{}return BetaRepositoryRenamedError2.
_errorName="BetaRepositoryRenamedError",BetaRepositoryRenamedError2})(),BetaRepositoryWritableError=(()=>{class BetaRepositoryWritableError2 extends core_error.
v7{}return BetaRepositoryWritableError2._errorName="BetaRepositoryWritableError",BetaRepositoryWritableError2})(),BetaSlackChannelSetUpSettingsRefusedError=(()=>{
class BetaSlackChannelSetUpSettingsRefusedError2 extends core_error.v7{}return BetaSlackChannelSetUpSettingsRefusedError2._errorName="BetaSlackChannelSetUpSetti\
ngsRefusedError",BetaSlackChannelSetUpSettingsRefusedError2})(),BetaAPIKeyScopeMissingError=(()=>{class BetaAPIKeyScopeMissingError2 extends core_error.Ll{}return BetaAPIKeyScopeMissingError2.
_errorName="BetaAPIKeyScopeMissingError",BetaAPIKeyScopeMissingError2})(),BetaClaudeTagCredentialsNotEnabledError=(()=>{class BetaClaudeTagCredentialsNotEnabledError2 extends core_error.
Ll{}return BetaClaudeTagCredentialsNotEnabledError2._errorName="BetaClaudeTagCredentialsNotEnabledError",BetaClaudeTagCredentialsNotEnabledError2})(),BetaClaudeTagWritesNotEnabledError=(()=>{
class BetaClaudeTagWritesNotEnabledError2 extends core_error.Ll{}return BetaClaudeTagWritesNotEnabledError2._errorName="BetaClaudeTagWritesNotEnabledError",BetaClaudeTagWritesNotEnabledError2})(),
BetaComplianceConfigurationRestrictedError=(()=>{class BetaComplianceConfigurationRestrictedError2 extends core_error.Ll{}return BetaComplianceConfigurationRestrictedError2.
_errorName="BetaComplianceConfigurationRestrictedError",BetaComplianceConfigurationRestrictedError2})(),BetaOrganizationLevelScopedAPIKeyRequiredError=(()=>{class BetaOrganizationLevelScopedAPIKeyRequiredError2 extends core_error.
Ll{}return BetaOrganizationLevelScopedAPIKeyRequiredError2._errorName="BetaOrganizationLevelScopedAPIKeyRequiredError",BetaOrganizationLevelScopedAPIKeyRequiredError2})(),
BetaSlackChannelSetUpEnvironmentNotFoundError=(()=>{class BetaSlackChannelSetUpEnvironmentNotFoundError2 extends core_error.m_{}return BetaSlackChannelSetUpEnvironmentNotFoundError2.
_errorName="BetaSlackChannelSetUpEnvironmentNotFoundError",BetaSlackChannelSetUpEnvironmentNotFoundError2})(),BetaDomainAlreadyExistsError=(()=>{class BetaDomainAlreadyExistsError2 extends core_error.
fK{}return BetaDomainAlreadyExistsError2._errorName="BetaDomainAlreadyExistsError",BetaDomainAlreadyExistsError2})(),BetaSlackChannelSetUpSettingsConflictError=(()=>{
class BetaSlackChannelSetUpSettingsConflictError2 extends core_error.fK{}return BetaSlackChannelSetUpSettingsConflictError2._errorName="BetaSlackChannelSetUpSet\
tingsConflictError",BetaSlackChannelSetUpSettingsConflictError2})(),ClaudeTag=(()=>{class ClaudeTag2 extends APIResource{constructor(){super(...arguments),this.
slackChannels=new SlackChannels(this._client),this.slackWorkspaces=new SlackWorkspaces(this._client),this.bundles=new Bundles(this._client)}}return ClaudeTag2.BetaBundleAttachmentNotSupportedError=
BetaBundleAttachmentNotSupportedError,ClaudeTag2.BetaBundleLimitExceededError=BetaBundleLimitExceededError,ClaudeTag2.BetaBundleOnCallError=BetaBundleOnCallError,
ClaudeTag2.BetaDomainLimitExceededError=BetaDomainLimitExceededError,ClaudeTag2.BetaDomainReadOnlyError=BetaDomainReadOnlyError,ClaudeTag2.BetaPluginLimitExceededError=
BetaPluginLimitExceededError,ClaudeTag2.BetaPluginNotAvailableError=BetaPluginNotAvailableError,ClaudeTag2.BetaRepositoryLimitExceededError=BetaRepositoryLimitExceededError,
ClaudeTag2.BetaRepositoryNotAvailableError=BetaRepositoryNotAvailableError,ClaudeTag2.BetaRepositoryReadOnlyError=BetaRepositoryReadOnlyError,ClaudeTag2.BetaRepositoryRenamedError=
BetaRepositoryRenamedError,ClaudeTag2.BetaRepositoryWritableError=BetaRepositoryWritableError,ClaudeTag2.BetaSlackChannelSetUpSettingsRefusedError=BetaSlackChannelSetUpSettingsRefusedError,
ClaudeTag2.BetaAPIKeyScopeMissingError=BetaAPIKeyScopeMissingError,ClaudeTag2.BetaClaudeTagCredentialsNotEnabledError=BetaClaudeTagCredentialsNotEnabledError,ClaudeTag2.
BetaClaudeTagWritesNotEnabledError=BetaClaudeTagWritesNotEnabledError,ClaudeTag2.BetaComplianceConfigurationRestrictedError=BetaComplianceConfigurationRestrictedError,
ClaudeTag2.BetaOrganizationLevelScopedAPIKeyRequiredError=BetaOrganizationLevelScopedAPIKeyRequiredError,ClaudeTag2.BetaSlackChannelSetUpEnvironmentNotFoundError=
BetaSlackChannelSetUpEnvironmentNotFoundError,ClaudeTag2.BetaDomainAlreadyExistsError=BetaDomainAlreadyExistsError,ClaudeTag2.BetaSlackChannelSetUpSettingsConflictError=
BetaSlackChannelSetUpSettingsConflictError,ClaudeTag2.SlackChannels=SlackChannels,ClaudeTag2.SlackWorkspaces=SlackWorkspaces,ClaudeTag2.Bundles=Bundles,ClaudeTag2})();
class Requesters extends APIResource{list(directoryConnectorID,params={},options){const{betas,...query}=params??{};return this._client.getAPIList(path`/v1/organizations/connector_requests/${directoryConnectorID}/requesters`,
PageCursor,{query,...options,headers:buildHeaders([{"anthropic-beta":[...betas??[],"ce-connectors-2026-09-16"].toString()},options?.headers]),__qualifiers:{beta:"\
true"},__span:startAPICallSpan(this._client,"anthropic.organization.connector_requests.requesters.list",options,{route:"/v1/organizations/connector_requests/{di\
rectory_connector_id}/requesters",queryParams:["actor_ids","limit","organization_id","page","resolution_ids","status"],attributes:{"anthropic.organization.conne\
ctor_request.id":directoryConnectorID}})})}}var BetaConnectorRequestApprovedError=(()=>{class BetaConnectorRequestApprovedError2 extends core_error.v7{}return BetaConnectorRequestApprovedError2.
_errorName="BetaConnectorRequestApprovedError",BetaConnectorRequestApprovedError2})(),BetaConnectorRequestDeniedError=(()=>{class BetaConnectorRequestDeniedError2 extends core_error.
v7{}return BetaConnectorRequestDeniedError2._errorName="BetaConnectorRequestDeniedError",BetaConnectorRequestDeniedError2})(),BetaTooManyConnectorRequestsError=(()=>{
class BetaTooManyConnectorRequestsError2 extends core_error.v7{}return BetaTooManyConnectorRequestsError2._errorName="BetaTooManyConnectorRequestsError",BetaTooManyConnectorRequestsError2})(),
ConnectorRequests=(()=>{class ConnectorRequests2 extends APIResource{constructor(){super(...arguments),this.requesters=new Requesters(this._client)}retrieve(directoryConnectorID,params={},options){
const{betas,...query}=params??{};return this._client.get(path`/v1/organizations/connector_requests/${directoryConnectorID}`,{query,...options,headers:buildHeaders(
[{"anthropic-beta":[...betas??[],"ce-connectors-2026-09-16"].toString()},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"ant\
hropic.organization.connector_requests.retrieve",options,{route:"/v1/organizations/connector_requests/{directory_connector_id}",queryParams:["organization_id"],
attributes:{"anthropic.organization.connector_request.id":directoryConnectorID}})})}list(params={},options){const{betas,...query}=params??{};return this._client.
getAPIList("/v1/organizations/connector_requests",PageCursor,{query,...options,headers:buildHeaders([{"anthropic-beta":[...betas??[],"ce-connectors-2026-09-16"].
toString()},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthropic.organization.connector_requests.list",options,{route:"\
/v1/organizations/connector_requests",queryParams:["actor_ids","directory_connector_ids","limit","organization_id","page","status"]})})}approve(directoryConnectorID,params={},options){
const{betas}=params??{};return this._client.post(path`/v1/organizations/connector_requests/${directoryConnectorID}/approve`,{...options,headers:buildHeaders([{"\
anthropic-beta":[...betas??[],"ce-connectors-2026-09-16"].toString()},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthro\
pic.organization.connector_requests.approve",options,{route:"/v1/organizations/connector_requests/{directory_connector_id}/approve",attributes:{"anthropic.organ\
ization.connector_request.id":directoryConnectorID}})})}deny(directoryConnectorID,params={},options){const{betas,...body}=params??{};return this._client.post(path`/v1/organizations/connector_requests/${directoryConnectorID}/deny`,
{body,...options,headers:buildHeaders([{"anthropic-beta":[...betas??[],"ce-connectors-2026-09-16"].toString()},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(
this._client,"anthropic.organization.connector_requests.deny",options,{route:"/v1/organizations/connector_requests/{directory_connector_id}/deny",attributes:{"a\
nthropic.organization.connector_request.id":directoryConnectorID}})})}}return ConnectorRequests2.BetaConnectorRequestApprovedError=BetaConnectorRequestApprovedError,
ConnectorRequests2.BetaConnectorRequestDeniedError=BetaConnectorRequestDeniedError,ConnectorRequests2.BetaTooManyConnectorRequestsError=BetaTooManyConnectorRequestsError,
ConnectorRequests2.Requesters=Requesters,ConnectorRequests2})();class RBACRoles extends APIResource{list(connectorID,params={},options){const{betas,...query}=params??
{};return this._client.getAPIList(path`/v1/organizations/connectors/${connectorID}/rbac_roles`,PageCursor,{query,...options,headers:buildHeaders([{"anthropic-be\
ta":[...betas??[],"ce-connectors-2026-09-16"].toString()},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthropic.organiza\
tion.connectors.rbac_roles.list",options,{route:"/v1/organizations/connectors/{connector_id}/rbac_roles",queryParams:["limit","organization_id","page"],attributes:{
"anthropic.organization.connector.id":connectorID}})})}}var BetaConnectorPreviouslyRemovedError=(()=>{class BetaConnectorPreviouslyRemovedError2 extends core_error.
v7{}return BetaConnectorPreviouslyRemovedError2._errorName="BetaConnectorPreviouslyRemovedError",BetaConnectorPreviouslyRemovedError2})(),BetaConnectorRequiresSetupError=(()=>{
class BetaConnectorRequiresSetupError2 extends core_error.v7{}return BetaConnectorRequiresSetupError2._errorName="BetaConnectorRequiresSetupError",BetaConnectorRequiresSetupError2})(),
BetaConnectorUnavailableError=(()=>{class BetaConnectorUnavailableError2 extends core_error.v7{}return BetaConnectorUnavailableError2._errorName="BetaConnectorU\
navailableError",BetaConnectorUnavailableError2})(),BetaTooManyConnectorsError=(()=>{class BetaTooManyConnectorsError2 extends core_error.v7{}return BetaTooManyConnectorsError2.
_errorName="BetaTooManyConnectorsError",BetaTooManyConnectorsError2})(),connectors_Connectors=(()=>{class Connectors2 extends APIResource{constructor(){super(...arguments),
this.rbacRoles=new RBACRoles(this._client)}retrieve(connectorID,params={},options){const{betas,...query}=params??{};return this._client.get(path`/v1/organizations/connectors/${connectorID}`,
{query,...options,headers:buildHeaders([{"anthropic-beta":[...betas??[],"ce-connectors-2026-09-16"].toString()},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(
this._client,"anthropic.organization.connectors.retrieve",options,{route:"/v1/organizations/connectors/{connector_id}",queryParams:["organization_id"],attributes:{
"anthropic.organization.connector.id":connectorID}})})}list(params={},options){const{betas,...query}=params??{};return this._client.getAPIList("/v1/organization\
s/connectors",PageCursor,{query,...options,headers:buildHeaders([{"anthropic-beta":[...betas??[],"ce-connectors-2026-09-16"].toString()},options?.headers]),__qualifiers:{
beta:"true"},__span:startAPICallSpan(this._client,"anthropic.organization.connectors.list",options,{route:"/v1/organizations/connectors",queryParams:["created_a\
t[gt]","created_at[gte]","created_at[lt]","created_at[lte]","directory_connector_ids","enabled","installation_source","limit","organization_id","page"]})})}}return Connectors2.
BetaConnectorPreviouslyRemovedError=BetaConnectorPreviouslyRemovedError,Connectors2.BetaConnectorRequiresSetupError=BetaConnectorRequiresSetupError,Connectors2.
BetaConnectorUnavailableError=BetaConnectorUnavailableError,Connectors2.BetaTooManyConnectorsError=BetaTooManyConnectorsError,Connectors2.RBACRoles=RBACRoles,Connectors2})();
class Issuers extends APIResource{create(params,options){const{betas,...body}=params;return this._client.post("/v1/organizations/federation_issuers",{body,...options,
headers:buildHeaders([{...betas?.toString()!=null?{"anthropic-beta":betas?.toString()}:void 0},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(
this._client,"anthropic.organization.federation.issuers.create",options,{route:"/v1/organizations/federation_issuers",createdIDAttribute:"anthropic.organization\
.federation_issuer.id"})})}retrieve(federationIssuerID,params={},options){const{betas}=params??{};return this._client.get(path`/v1/organizations/federation_issuers/${federationIssuerID}`,
{...options,headers:buildHeaders([{...betas?.toString()!=null?{"anthropic-beta":betas?.toString()}:void 0},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(
this._client,"anthropic.organization.federation.issuers.retrieve",options,{route:"/v1/organizations/federation_issuers/{federation_issuer_id}",attributes:{"anth\
ropic.organization.federation_issuer.id":federationIssuerID}})})}update(federationIssuerID,params,options){const{betas,...body}=params;return this._client.post(
path`/v1/organizations/federation_issuers/${federationIssuerID}`,{body,...options,headers:buildHeaders([{...betas?.toString()!=null?{"anthropic-beta":betas?.toString()}:
void 0},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthropic.organization.federation.issuers.update",options,{route:"/v\
1/organizations/federation_issuers/{federation_issuer_id}",attributes:{"anthropic.organization.federation_issuer.id":federationIssuerID}})})}list(params={},options){
const{betas,...query}=params??{};return this._client.getAPIList("/v1/organizations/federation_issuers",PageCursor,{query,...options,headers:buildHeaders([{...betas?.
toString()!=null?{"anthropic-beta":betas?.toString()}:void 0},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthropic.orga\
nization.federation.issuers.list",options,{route:"/v1/organizations/federation_issuers",queryParams:["include_archived","limit","page"]})})}archive(federationIssuerID,params={},options){
const{betas}=params??{};return this._client.post(path`/v1/organizations/federation_issuers/${federationIssuerID}/archive`,{...options,headers:buildHeaders([{...betas?.
toString()!=null?{"anthropic-beta":betas?.toString()}:void 0},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthropic.orga\
nization.federation.issuers.archive",options,{route:"/v1/organizations/federation_issuers/{federation_issuer_id}/archive",attributes:{"anthropic.organization.fe\
deration_issuer.id":federationIssuerID}})})}}class Workspaces extends APIResource{list(federationRuleID,params={},options){const{betas,...query}=params??{};return this.
_client.getAPIList(path`/v1/organizations/federation_rules/${federationRuleID}/workspaces`,PageCursor,{query,...options,headers:buildHeaders([{...betas?.toString()!=
null?{"anthropic-beta":betas?.toString()}:void 0},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthropic.organization.fed\
eration.rules.workspaces.list",options,{route:"/v1/organizations/federation_rules/{federation_rule_id}/workspaces",queryParams:["limit","page"],attributes:{"ant\
hropic.organization.federation_rule.id":federationRuleID}})})}add(federationRuleID,params,options){const{betas,...body}=params;return this._client.post(path`/v1/organizations/federation_rules/${federationRuleID}/workspaces`,
{body,...options,headers:buildHeaders([{...betas?.toString()!=null?{"anthropic-beta":betas?.toString()}:void 0},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(
this._client,"anthropic.organization.federation.rules.workspaces.add",options,{route:"/v1/organizations/federation_rules/{federation_rule_id}/workspaces",attributes:{
"anthropic.organization.federation_rule.id":federationRuleID},createdIDAttribute:"anthropic.organization.federation_rule.workspace.id",createdIDField:"workspace\
_id"})})}remove(workspaceID,params,options){const{federation_rule_id,betas}=params;return this._client.delete(path`/v1/organizations/federation_rules/${federation_rule_id}/workspaces/${workspaceID}`,
{...options,headers:buildHeaders([{...betas?.toString()!=null?{"anthropic-beta":betas?.toString()}:void 0},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(
this._client,"anthropic.organization.federation.rules.workspaces.remove",options,{route:"/v1/organizations/federation_rules/{federation_rule_id}/workspaces/{wor\
kspace_id}",attributes:{"anthropic.organization.federation_rule.id":federation_rule_id,"anthropic.organization.federation_rule.workspace.id":workspaceID}})})}}var Rules=(()=>{
class Rules2 extends APIResource{constructor(){super(...arguments),this.workspaces=new Workspaces(this._client)}create(params,options){const{betas,...body}=params;
return this._client.post("/v1/organizations/federation_rules",{body,...options,headers:buildHeaders([{...betas?.toString()!=null?{"anthropic-beta":betas?.toString()}:
void 0},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthropic.organization.federation.rules.create",options,{route:"/v1/\
organizations/federation_rules",createdIDAttribute:"anthropic.organization.federation_rule.id"})})}retrieve(federationRuleID,params={},options){const{betas}=params??
{};return this._client.get(path`/v1/organizations/federation_rules/${federationRuleID}`,{...options,headers:buildHeaders([{...betas?.toString()!=null?{"anthropi\
c-beta":betas?.toString()}:void 0},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthropic.organization.federation.rules.r\
etrieve",options,{route:"/v1/organizations/federation_rules/{federation_rule_id}",attributes:{"anthropic.organization.federation_rule.id":federationRuleID}})})}update(federationRuleID,params,options){
const{betas,...body}=params;return this._client.post(path`/v1/organizations/federation_rules/${federationRuleID}`,{body,...options,headers:buildHeaders([{...betas?.
toString()!=null?{"anthropic-beta":betas?.toString()}:void 0},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthropic.orga\
nization.federation.rules.update",options,{route:"/v1/organizations/federation_rules/{federation_rule_id}",attributes:{"anthropic.organization.federation_rule.i\
d":federationRuleID}})})}list(params={},options){const{betas,...query}=params??{};return this._client.getAPIList("/v1/organizations/federation_rules",PageCursor,
{query,...options,headers:buildHeaders([{...betas?.toString()!=null?{"anthropic-beta":betas?.toString()}:void 0},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(
this._client,"anthropic.organization.federation.rules.list",options,{route:"/v1/organizations/federation_rules",queryParams:["include_archived","issuer_id","lim\
it","page"]})})}archive(federationRuleID,params={},options){const{betas}=params??{};return this._client.post(path`/v1/organizations/federation_rules/${federationRuleID}/archive`,
{...options,headers:buildHeaders([{...betas?.toString()!=null?{"anthropic-beta":betas?.toString()}:void 0},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(
this._client,"anthropic.organization.federation.rules.archive",options,{route:"/v1/organizations/federation_rules/{federation_rule_id}/archive",attributes:{"ant\
hropic.organization.federation_rule.id":federationRuleID}})})}}return Rules2.Workspaces=Workspaces,Rules2})(),Federation=(()=>{class Federation2 extends APIResource{constructor(){
super(...arguments),this.issuers=new Issuers(this._client),this.rules=new Rules(this._client)}}return Federation2.Issuers=Issuers,Federation2.Rules=Rules,Federation2})();
class InstallationSettings extends APIResource{update(target,params,options){const{plugin_id,betas,...body}=params;return this._client.post(path`/v1/organizations/plugins/${plugin_id}/installation_settings/${target}`,
{body,...options,headers:buildHeaders([{...betas?.toString()!=null?{"anthropic-beta":betas?.toString()}:void 0},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(
this._client,"anthropic.organization.plugins.installation_settings.update",options,{route:"/v1/organizations/plugins/{plugin_id}/installation_settings/{target}",
attributes:{"anthropic.organization.plugin.id":plugin_id,"anthropic.organization.plugin.installation_setting.id":target}})})}list(pluginID,params={},options){const{
betas,...query}=params??{};return this._client.getAPIList(path`/v1/organizations/plugins/${pluginID}/installation_settings`,PageCursor,{query,...options,headers:buildHeaders(
[{...betas?.toString()!=null?{"anthropic-beta":betas?.toString()}:void 0},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"an\
thropic.organization.plugins.installation_settings.list",options,{route:"/v1/organizations/plugins/{plugin_id}/installation_settings",queryParams:["limit","orga\
nization_id","page","target_type"],attributes:{"anthropic.organization.plugin.id":pluginID}})})}remove(target,params,options){const{plugin_id,betas}=params;return this.
_client.delete(path`/v1/organizations/plugins/${plugin_id}/installation_settings/${target}`,{...options,headers:buildHeaders([{...betas?.toString()!=null?{"anth\
ropic-beta":betas?.toString()}:void 0},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthropic.organization.plugins.instal\
lation_settings.remove",options,{route:"/v1/organizations/plugins/{plugin_id}/installation_settings/{target}",attributes:{"anthropic.organization.plugin.id":plugin_id,
"anthropic.organization.plugin.installation_setting.id":target}})})}}class Shares extends APIResource{list(pluginID,params={},options){const{betas,...query}=params??
{};return this._client.getAPIList(path`/v1/organizations/plugins/${pluginID}/shares`,PageCursor,{query,...options,headers:buildHeaders([{...betas?.toString()!=null?
{"anthropic-beta":betas?.toString()}:void 0},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthropic.organization.plugins.\
shares.list",options,{route:"/v1/organizations/plugins/{plugin_id}/shares",queryParams:["limit","organization_id","page","target_type"],attributes:{"anthropic.o\
rganization.plugin.id":pluginID}})})}}class versions_Versions extends APIResource{create(pluginID,params,options){const{betas,...body}=params;return this._client.
post(path`/v1/organizations/plugins/${pluginID}/versions`,multipartFormRequestOptions({body,...options,headers:buildHeaders([{...betas?.toString()!=null?{"anthr\
opic-beta":betas?.toString()}:void 0},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthropic.organization.plugins.version\
s.create",options,{route:"/v1/organizations/plugins/{plugin_id}/versions",attributes:{"anthropic.organization.plugin.id":pluginID},createdIDAttribute:"anthropic\
.organization.plugin.version.id"})},this._client))}retrieve(version,params,options){const{plugin_id,betas,...query}=params;return this._client.get(path`/v1/organizations/plugins/${plugin_id}/versions/${version}`,
{query,...options,headers:buildHeaders([{...betas?.toString()!=null?{"anthropic-beta":betas?.toString()}:void 0},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(
this._client,"anthropic.organization.plugins.versions.retrieve",options,{route:"/v1/organizations/plugins/{plugin_id}/versions/{version}",queryParams:["organiza\
tion_id"],attributes:{"anthropic.organization.plugin.id":plugin_id,"anthropic.organization.plugin.version.id":version}})})}list(pluginID,params={},options){const{
betas,...query}=params??{};return this._client.getAPIList(path`/v1/organizations/plugins/${pluginID}/versions`,PageCursor,{query,...options,headers:buildHeaders(
[{...betas?.toString()!=null?{"anthropic-beta":betas?.toString()}:void 0},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"an\
thropic.organization.plugins.versions.list",options,{route:"/v1/organizations/plugins/{plugin_id}/versions",queryParams:["limit","organization_id","page"],attributes:{
"anthropic.organization.plugin.id":pluginID}})})}download(version,params,options){const{plugin_id,betas,...query}=params;return this._client.get(path`/v1/organizations/plugins/${plugin_id}/versions/${version}/content`,
{query,...options,headers:buildHeaders([{Accept:"application/binary",...betas?.toString()!=null?{"anthropic-beta":betas?.toString()}:void 0},options?.headers]),
__qualifiers:{beta:"true"},__binaryResponse:!0,__span:startAPICallSpan(this._client,"anthropic.organization.plugins.versions.download",options,{route:"/v1/organ\
izations/plugins/{plugin_id}/versions/{version}/content",queryParams:["organization_id"],attributes:{"anthropic.organization.plugin.id":plugin_id,"anthropic.org\
anization.plugin.version.id":version}})})}}var plugins_plugins_Plugins=(()=>{class Plugins2 extends APIResource{constructor(){super(...arguments),this.versions=
new versions_Versions(this._client),this.installationSettings=new InstallationSettings(this._client),this.shares=new Shares(this._client)}create(params,options){
const{betas,...body}=params;return this._client.post("/v1/organizations/plugins",multipartFormRequestOptions({body,...options,headers:buildHeaders([{...betas?.toString()!=
null?{"anthropic-beta":betas?.toString()}:void 0},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthropic.organization.plu\
gins.create",options,{route:"/v1/organizations/plugins",createdIDAttribute:"anthropic.organization.plugin.id"})},this._client))}retrieve(pluginID,params={},options){
const{betas,...query}=params??{};return this._client.get(path`/v1/organizations/plugins/${pluginID}`,{query,...options,headers:buildHeaders([{...betas?.toString()!=
null?{"anthropic-beta":betas?.toString()}:void 0},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthropic.organization.plu\
gins.retrieve",options,{route:"/v1/organizations/plugins/{plugin_id}",queryParams:["organization_id"],attributes:{"anthropic.organization.plugin.id":pluginID}})})}update(pluginID,params,options){
const{betas,...body}=params;return this._client.post(path`/v1/organizations/plugins/${pluginID}`,{body,...options,headers:buildHeaders([{...betas?.toString()!=null?
{"anthropic-beta":betas?.toString()}:void 0},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthropic.organization.plugins.\
update",options,{route:"/v1/organizations/plugins/{plugin_id}",attributes:{"anthropic.organization.plugin.id":pluginID}})})}list(params={},options){const{betas,
...query}=params??{};return this._client.getAPIList("/v1/organizations/plugins",PageCursor,{query,...options,headers:buildHeaders([{...betas?.toString()!=null?{
"anthropic-beta":betas?.toString()}:void 0},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthropic.organization.plugins.l\
ist",options,{route:"/v1/organizations/plugins",queryParams:["created_at[gt]","created_at[gte]","created_at[lt]","created_at[lte]","limit","marketplace_id","org\
anization_id","owner_type","owner_user_id","page"]})})}delete(pluginID,params={},options){const{betas}=params??{};return this._client.delete(path`/v1/organizations/plugins/${pluginID}`,
{...options,headers:buildHeaders([{...betas?.toString()!=null?{"anthropic-beta":betas?.toString()}:void 0},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(
this._client,"anthropic.organization.plugins.delete",options,{route:"/v1/organizations/plugins/{plugin_id}",attributes:{"anthropic.organization.plugin.id":pluginID}})})}}
return Plugins2.Versions=versions_Versions,Plugins2.InstallationSettings=InstallationSettings,Plugins2.Shares=Shares,Plugins2})();class DataControls extends APIResource{retrieve(projectNumber,params={},options){
const{betas}=params??{};return this._client.get(path`/v1/organizations/providers/google/projects/${projectNumber}/data_controls`,{...options,headers:buildHeaders(
[{"anthropic-beta":[...betas??[],"google-managed-data-controls-2026-09-01"].toString()},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(this.
_client,"anthropic.organization.providers.google.projects.data_controls.retrieve",options,{route:"/v1/organizations/providers/google/projects/{project_number}/d\
ata_controls",attributes:{"anthropic.organization.provider.google.project.id":projectNumber}})})}update(projectNumber,params,options){const{betas,...body}=params;
return this._client.post(path`/v1/organizations/providers/google/projects/${projectNumber}/data_controls`,{body,...options,headers:buildHeaders([{"anthropic-bet\
a":[...betas??[],"google-managed-data-controls-2026-09-01"].toString()},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anth\
ropic.organization.providers.google.projects.data_controls.update",options,{route:"/v1/organizations/providers/google/projects/{project_number}/data_controls",attributes:{
"anthropic.organization.provider.google.project.id":projectNumber}})})}}var google_projects_projects_Projects=(()=>{class Projects2 extends APIResource{constructor(){
super(...arguments),this.dataControls=new DataControls(this._client)}}return Projects2.DataControls=DataControls,Projects2})(),Google=(()=>{class Google2 extends APIResource{constructor(){
super(...arguments),this.projects=new google_projects_projects_Projects(this._client)}}return Google2.Projects=google_projects_projects_Projects,Google2})(),Providers=(()=>{
class Providers2 extends APIResource{constructor(){super(...arguments),this.google=new Google(this._client)}}return Providers2.Google=Google,Providers2})();class Members extends APIResource{list(rbacGroupID,query={},options){
return this._client.getAPIList(path`/v1/organizations/rbac_groups/${rbacGroupID}/members`,PageCursor,{query,...options,__qualifiers:{beta:"true"},__span:startAPICallSpan(
this._client,"anthropic.organization.rbac_groups.members.list",options,{route:"/v1/organizations/rbac_groups/{rbac_group_id}/members",queryParams:["limit","page"],
attributes:{"anthropic.organization.rbac_group.id":rbacGroupID}})})}add(rbacGroupID,body,options){return this._client.post(path`/v1/organizations/rbac_groups/${rbacGroupID}/members`,
{body,...options,__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthropic.organization.rbac_groups.members.add",options,{route:"/v1/organizati\
ons/rbac_groups/{rbac_group_id}/members",attributes:{"anthropic.organization.rbac_group.id":rbacGroupID},createdIDAttribute:"anthropic.organization.rbac_group.m\
ember.id",createdIDField:"user_id"})})}remove(userID,params,options){const{rbac_group_id}=params;return this._client.delete(path`/v1/organizations/rbac_groups/${rbac_group_id}/members/${userID}`,
{...options,__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthropic.organization.rbac_groups.members.remove",options,{route:"/v1/organization\
s/rbac_groups/{rbac_group_id}/members/{user_id}",attributes:{"anthropic.organization.rbac_group.id":rbac_group_id,"anthropic.organization.rbac_group.member.id":userID}})})}}
var BetaRBACGroupNotFoundError=(()=>{class BetaRBACGroupNotFoundError2 extends core_error.m_{}return BetaRBACGroupNotFoundError2._errorName="BetaRBACGroupNotFou\
ndError",BetaRBACGroupNotFoundError2})(),rbac_groups_RBACGroups=(()=>{class RBACGroups2 extends APIResource{constructor(){super(...arguments),this.members=new Members(
this._client)}create(body,options){return this._client.post("/v1/organizations/rbac_groups",{body,...options,__qualifiers:{beta:"true"},__span:startAPICallSpan(
this._client,"anthropic.organization.rbac_groups.create",options,{route:"/v1/organizations/rbac_groups",createdIDAttribute:"anthropic.organization.rbac_group.id"})})}retrieve(rbacGroupID,options){
return this._client.get(path`/v1/organizations/rbac_groups/${rbacGroupID}`,{...options,__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthropi\
c.organization.rbac_groups.retrieve",options,{route:"/v1/organizations/rbac_groups/{rbac_group_id}",attributes:{"anthropic.organization.rbac_group.id":rbacGroupID}})})}update(rbacGroupID,body,options){
return this._client.post(path`/v1/organizations/rbac_groups/${rbacGroupID}`,{body,...options,__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"an\
thropic.organization.rbac_groups.update",options,{route:"/v1/organizations/rbac_groups/{rbac_group_id}",attributes:{"anthropic.organization.rbac_group.id":rbacGroupID}})})}list(query={},options){
return this._client.getAPIList("/v1/organizations/rbac_groups",PageCursor,{query,...options,__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"ant\
hropic.organization.rbac_groups.list",options,{route:"/v1/organizations/rbac_groups",queryParams:["limit","page"]})})}delete(rbacGroupID,options){return this._client.
delete(path`/v1/organizations/rbac_groups/${rbacGroupID}`,{...options,__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthropic.organization.rb\
ac_groups.delete",options,{route:"/v1/organizations/rbac_groups/{rbac_group_id}",attributes:{"anthropic.organization.rbac_group.id":rbacGroupID}})})}}return RBACGroups2.
BetaRBACGroupNotFoundError=BetaRBACGroupNotFoundError,RBACGroups2.Members=Members,RBACGroups2})();class Permissions extends APIResource{list(rbacRoleID,query={},options){
return this._client.getAPIList(path`/v1/organizations/rbac_roles/${rbacRoleID}/permissions`,PageCursor,{query,...options,__qualifiers:{beta:"true"},__span:startAPICallSpan(
this._client,"anthropic.organization.rbac_roles.permissions.list",options,{route:"/v1/organizations/rbac_roles/{rbac_role_id}/permissions",queryParams:["limit",
"page"],attributes:{"anthropic.organization.rbac_role.id":rbacRoleID}})})}}var rbac_roles_RBACRoles=(()=>{class RBACRoles2 extends APIResource{constructor(){super(
...arguments),this.permissions=new Permissions(this._client)}retrieve(rbacRoleID,options){return this._client.get(path`/v1/organizations/rbac_roles/${rbacRoleID}`,
{...options,__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthropic.organization.rbac_roles.retrieve",options,{route:"/v1/organizations/rbac_\
roles/{rbac_role_id}",attributes:{"anthropic.organization.rbac_role.id":rbacRoleID}})})}list(query={},options){return this._client.getAPIList("/v1/organizations\
/rbac_roles",PageCursor,{query,...options,__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthropic.organization.rbac_roles.list",options,{route:"\
/v1/organizations/rbac_roles",queryParams:["limit","page"]})})}}return RBACRoles2.Permissions=Permissions,RBACRoles2})();class workspaces_Workspaces extends APIResource{list(serviceAccountID,params={},options){
const{betas,...query}=params??{};return this._client.getAPIList(path`/v1/organizations/service_accounts/${serviceAccountID}/workspaces`,PageCursor,{query,...options,
headers:buildHeaders([{...betas?.toString()!=null?{"anthropic-beta":betas?.toString()}:void 0},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(
this._client,"anthropic.organization.service_accounts.workspaces.list",options,{route:"/v1/organizations/service_accounts/{service_account_id}/workspaces",queryParams:[
"limit","page"],attributes:{"anthropic.organization.service_account.id":serviceAccountID}})})}add(serviceAccountID,params,options){const{betas,...body}=params;return this.
_client.post(path`/v1/organizations/service_accounts/${serviceAccountID}/workspaces`,{body,...options,headers:buildHeaders([{...betas?.toString()!=null?{"anthro\
pic-beta":betas?.toString()}:void 0},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthropic.organization.service_accounts\
.workspaces.add",options,{route:"/v1/organizations/service_accounts/{service_account_id}/workspaces",attributes:{"anthropic.organization.service_account.id":serviceAccountID},
createdIDAttribute:"anthropic.organization.service_account.workspace.id",createdIDField:"workspace_id"})})}remove(workspaceID,params,options){const{service_account_id,
betas}=params;return this._client.delete(path`/v1/organizations/service_accounts/${service_account_id}/workspaces/${workspaceID}`,{...options,headers:buildHeaders(
[{...betas?.toString()!=null?{"anthropic-beta":betas?.toString()}:void 0},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"an\
thropic.organization.service_accounts.workspaces.remove",options,{route:"/v1/organizations/service_accounts/{service_account_id}/workspaces/{workspace_id}",attributes:{
"anthropic.organization.service_account.id":service_account_id,"anthropic.organization.service_account.workspace.id":workspaceID}})})}}var ServiceAccounts=(()=>{
class ServiceAccounts2 extends APIResource{constructor(){super(...arguments),this.workspaces=new workspaces_Workspaces(this._client)}create(params,options){const{
betas,...body}=params;return this._client.post("/v1/organizations/service_accounts",{body,...options,headers:buildHeaders([{...betas?.toString()!=null?{"anthrop\
ic-beta":betas?.toString()}:void 0},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthropic.organization.service_accounts.\
create",options,{route:"/v1/organizations/service_accounts",createdIDAttribute:"anthropic.organization.service_account.id"})})}retrieve(serviceAccountID,params={},options){
const{betas}=params??{};return this._client.get(path`/v1/organizations/service_accounts/${serviceAccountID}`,{...options,headers:buildHeaders([{...betas?.toString()!=
null?{"anthropic-beta":betas?.toString()}:void 0},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthropic.organization.ser\
vice_accounts.retrieve",options,{route:"/v1/organizations/service_accounts/{service_account_id}",attributes:{"anthropic.organization.service_account.id":serviceAccountID}})})}update(serviceAccountID,params,options){
const{betas,...body}=params;return this._client.post(path`/v1/organizations/service_accounts/${serviceAccountID}`,{body,...options,headers:buildHeaders([{...betas?.
toString()!=null?{"anthropic-beta":betas?.toString()}:void 0},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthropic.orga\
nization.service_accounts.update",options,{route:"/v1/organizations/service_accounts/{service_account_id}",attributes:{"anthropic.organization.service_account.i\
d":serviceAccountID}})})}list(params={},options){const{betas,...query}=params??{};return this._client.getAPIList("/v1/organizations/service_accounts",PageCursor,
{query,...options,headers:buildHeaders([{...betas?.toString()!=null?{"anthropic-beta":betas?.toString()}:void 0},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(
this._client,"anthropic.organization.service_accounts.list",options,{route:"/v1/organizations/service_accounts",queryParams:["include_archived","limit","page"]})})}archive(serviceAccountID,params={},options){
const{betas}=params??{};return this._client.post(path`/v1/organizations/service_accounts/${serviceAccountID}/archive`,{...options,headers:buildHeaders([{...betas?.
toString()!=null?{"anthropic-beta":betas?.toString()}:void 0},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthropic.orga\
nization.service_accounts.archive",options,{route:"/v1/organizations/service_accounts/{service_account_id}/archive",attributes:{"anthropic.organization.service_\
account.id":serviceAccountID}})})}}return ServiceAccounts2.Workspaces=workspaces_Workspaces,ServiceAccounts2})();class Effective extends APIResource{list(query={},options){
return this._client.getAPIList("/v1/organizations/spend_limits/effective",PageCursor,{query,...options,__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,
"anthropic.organization.spend_limits.effective.list",options,{route:"/v1/organizations/spend_limits/effective",queryParams:["limit","page","period","user_ids"]})})}}
class IncreaseRequests extends APIResource{retrieve(spendLimitIncreaseRequestID,options){return this._client.get(path`/v1/organizations/spend_limit_increase_requests/${spendLimitIncreaseRequestID}`,
{...options,__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthropic.organization.spend_limits.increase_requests.retrieve",options,{route:"/v1\
/organizations/spend_limit_increase_requests/{spend_limit_increase_request_id}",attributes:{"anthropic.organization.spend_limit_increase_request.id":spendLimitIncreaseRequestID}})})}list(query={},options){
return this._client.getAPIList("/v1/organizations/spend_limit_increase_requests",PageCursor,{query,...options,__qualifiers:{beta:"true"},__span:startAPICallSpan(
this._client,"anthropic.organization.spend_limits.increase_requests.list",options,{route:"/v1/organizations/spend_limit_increase_requests",queryParams:["actor_i\
ds","limit","page","status"]})})}approve(spendLimitIncreaseRequestID,body,options){return this._client.post(path`/v1/organizations/spend_limit_increase_requests/${spendLimitIncreaseRequestID}/approve`,
{body,...options,__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthropic.organization.spend_limits.increase_requests.approve",options,{route:"\
/v1/organizations/spend_limit_increase_requests/{spend_limit_increase_request_id}/approve",attributes:{"anthropic.organization.spend_limit_increase_request.id":spendLimitIncreaseRequestID}})})}deny(spendLimitIncreaseRequestID,body,options){
return this._client.post(path`/v1/organizations/spend_limit_increase_requests/${spendLimitIncreaseRequestID}/deny`,{body,...options,__qualifiers:{beta:"true"},__span:startAPICallSpan(
this._client,"anthropic.organization.spend_limits.increase_requests.deny",options,{route:"/v1/organizations/spend_limit_increase_requests/{spend_limit_increase_\
request_id}/deny",attributes:{"anthropic.organization.spend_limit_increase_request.id":spendLimitIncreaseRequestID}})})}}var BetaSpendLimitsAdminAPIWritesNotEnabledError=(()=>{
class BetaSpendLimitsAdminAPIWritesNotEnabledError2 extends core_error.Ll{}return BetaSpendLimitsAdminAPIWritesNotEnabledError2._errorName="BetaSpendLimitsAdmin\
APIWritesNotEnabledError",BetaSpendLimitsAdminAPIWritesNotEnabledError2})(),SpendLimits=(()=>{class SpendLimits2 extends APIResource{constructor(){super(...arguments),
this.effective=new Effective(this._client),this.increaseRequests=new IncreaseRequests(this._client)}retrieve(spendLimitID,options){return this._client.get(path`/v1/organizations/spend_limits/${spendLimitID}`,
{...options,__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthropic.organization.spend_limits.retrieve",options,{route:"/v1/organizations/spe\
nd_limits/{spend_limit_id}",attributes:{"anthropic.organization.spend_limit.id":spendLimitID}})})}list(params={},options){const{betas,...query}=params??{};return this.
_client.getAPIList("/v1/organizations/spend_limits",PageCursor,{query,...options,headers:buildHeaders([{"anthropic-beta":[...betas??[],"spend-limit-reads-2026-0\
9-26"].toString()},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthropic.organization.spend_limits.list",options,{route:"\
/v1/organizations/spend_limits",queryParams:["limit","page","scope_type","workspace_id"]})})}delete(spendLimitID,options){return this._client.delete(path`/v1/organizations/spend_limits/${spendLimitID}`,
{...options,__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthropic.organization.spend_limits.delete",options,{route:"/v1/organizations/spend\
_limits/{spend_limit_id}",attributes:{"anthropic.organization.spend_limit.id":spendLimitID}})})}set(params,options){const{betas,...body}=params;return this._client.
post("/v1/organizations/spend_limits",{body,...options,headers:buildHeaders([{...betas?.toString()!=null?{"anthropic-beta":betas?.toString()}:void 0},options?.headers]),
__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthropic.organization.spend_limits.set",options,{route:"/v1/organizations/spend_limits",createdIDAttribute:"\
anthropic.organization.spend_limit.id"})})}}return SpendLimits2.BetaSpendLimitsAdminAPIWritesNotEnabledError=BetaSpendLimitsAdminAPIWritesNotEnabledError,SpendLimits2.
Effective=Effective,SpendLimits2.IncreaseRequests=IncreaseRequests,SpendLimits2})();class telemetry_destinations_workspaces_Workspaces extends APIResource{list(destinationID,params={},options){
const{betas,...query}=params??{};return this._client.getAPIList(path`/v1/organizations/telemetry_destinations/${destinationID}/workspaces`,PageCursor,{query,...options,
headers:buildHeaders([{...betas?.toString()!=null?{"anthropic-beta":betas?.toString()}:void 0},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(
this._client,"anthropic.organization.telemetry_destinations.workspaces.list",options,{route:"/v1/organizations/telemetry_destinations/{destination_id}/workspace\
s",queryParams:["limit","page"],attributes:{"anthropic.organization.telemetry_destination.id":destinationID}})})}add(workspaceID,params,options){const{destination_id,
betas}=params;return this._client.post(path`/v1/organizations/telemetry_destinations/${destination_id}/workspaces/${workspaceID}`,{...options,headers:buildHeaders(
[{...betas?.toString()!=null?{"anthropic-beta":betas?.toString()}:void 0},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"an\
thropic.organization.telemetry_destinations.workspaces.add",options,{route:"/v1/organizations/telemetry_destinations/{destination_id}/workspaces/{workspace_id}",
attributes:{"anthropic.organization.telemetry_destination.id":destination_id,"anthropic.organization.telemetry_destination.workspace.id":workspaceID}})})}remove(workspaceID,params,options){
const{destination_id,betas}=params;return this._client.delete(path`/v1/organizations/telemetry_destinations/${destination_id}/workspaces/${workspaceID}`,{...options,
headers:buildHeaders([{...betas?.toString()!=null?{"anthropic-beta":betas?.toString()}:void 0},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(
this._client,"anthropic.organization.telemetry_destinations.workspaces.remove",options,{route:"/v1/organizations/telemetry_destinations/{destination_id}/workspa\
ces/{workspace_id}",attributes:{"anthropic.organization.telemetry_destination.id":destination_id,"anthropic.organization.telemetry_destination.workspace.id":workspaceID}})})}}
var TelemetryDestinations=(()=>{class TelemetryDestinations2 extends APIResource{constructor(){super(...arguments),this.workspaces=new telemetry_destinations_workspaces_Workspaces(
this._client)}create(params,options){const{betas,...body}=params;return this._client.post("/v1/organizations/telemetry_destinations",{body,...options,headers:buildHeaders(
[{...betas?.toString()!=null?{"anthropic-beta":betas?.toString()}:void 0},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"an\
thropic.organization.telemetry_destinations.create",options,{route:"/v1/organizations/telemetry_destinations",createdIDAttribute:"anthropic.organization.telemet\
ry_destination.id"})})}retrieve(destinationID,params={},options){const{betas}=params??{};return this._client.get(path`/v1/organizations/telemetry_destinations/${destinationID}`,
{...options,headers:buildHeaders([{...betas?.toString()!=null?{"anthropic-beta":betas?.toString()}:void 0},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(
this._client,"anthropic.organization.telemetry_destinations.retrieve",options,{route:"/v1/organizations/telemetry_destinations/{destination_id}",attributes:{"an\
thropic.organization.telemetry_destination.id":destinationID}})})}update(destinationID,params,options){const{betas,...body}=params;return this._client.post(path`/v1/organizations/telemetry_destinations/${destinationID}`,
{body,...options,headers:buildHeaders([{...betas?.toString()!=null?{"anthropic-beta":betas?.toString()}:void 0},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(
this._client,"anthropic.organization.telemetry_destinations.update",options,{route:"/v1/organizations/telemetry_destinations/{destination_id}",attributes:{"anth\
ropic.organization.telemetry_destination.id":destinationID}})})}list(params={},options){const{betas,...query}=params??{};return this._client.getAPIList("/v1/org\
anizations/telemetry_destinations",PageCursor,{query,...options,headers:buildHeaders([{...betas?.toString()!=null?{"anthropic-beta":betas?.toString()}:void 0},options?.
headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthropic.organization.telemetry_destinations.list",options,{route:"/v1/organizations\
/telemetry_destinations",queryParams:["limit","page","workspace_ids"]})})}delete(destinationID,params={},options){const{betas}=params??{};return this._client.delete(
path`/v1/organizations/telemetry_destinations/${destinationID}`,{...options,headers:buildHeaders([{...betas?.toString()!=null?{"anthropic-beta":betas?.toString()}:
void 0},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthropic.organization.telemetry_destinations.delete",options,{route:"\
/v1/organizations/telemetry_destinations/{destination_id}",attributes:{"anthropic.organization.telemetry_destination.id":destinationID}})})}test(destinationID,params={},options){
const{betas}=params??{};return this._client.post(path`/v1/organizations/telemetry_destinations/${destinationID}/test`,{...options,headers:buildHeaders([{...betas?.
toString()!=null?{"anthropic-beta":betas?.toString()}:void 0},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthropic.orga\
nization.telemetry_destinations.test",options,{route:"/v1/organizations/telemetry_destinations/{destination_id}/test",attributes:{"anthropic.organization.teleme\
try_destination.id":destinationID}})})}}return TelemetryDestinations2.Workspaces=telemetry_destinations_workspaces_Workspaces,TelemetryDestinations2})();class members_Members extends APIResource{retrieve(userID,params,options){
const{workspace_id}=params;return this._client.get(path`/v1/organizations/workspaces/${workspace_id}/members/${userID}`,{...options,__qualifiers:{beta:"true"},__span:startAPICallSpan(
this._client,"anthropic.organization.workspaces.members.retrieve",options,{route:"/v1/organizations/workspaces/{workspace_id}/members/{user_id}",attributes:{"an\
thropic.organization.workspace.id":workspace_id,"anthropic.organization.workspace.member.id":userID}})})}update(userID,params,options){const{workspace_id,...body}=params;
return this._client.post(path`/v1/organizations/workspaces/${workspace_id}/members/${userID}`,{body,...options,__qualifiers:{beta:"true"},__span:startAPICallSpan(
this._client,"anthropic.organization.workspaces.members.update",options,{route:"/v1/organizations/workspaces/{workspace_id}/members/{user_id}",attributes:{"anth\
ropic.organization.workspace.id":workspace_id,"anthropic.organization.workspace.member.id":userID}})})}list(workspaceID,query={},options){return this._client.getAPIList(
path`/v1/organizations/workspaces/${workspaceID}/members`,Page,{query,...options,__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthropic.orga\
nization.workspaces.members.list",options,{route:"/v1/organizations/workspaces/{workspace_id}/members",queryParams:["after_id","before_id","limit"],attributes:{
"anthropic.organization.workspace.id":workspaceID}})})}add(workspaceID,body,options){return this._client.post(path`/v1/organizations/workspaces/${workspaceID}/members`,
{body,...options,__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthropic.organization.workspaces.members.add",options,{route:"/v1/organizatio\
ns/workspaces/{workspace_id}/members",attributes:{"anthropic.organization.workspace.id":workspaceID},createdIDAttribute:"anthropic.organization.workspace.member\
.id",createdIDField:"user_id"})})}remove(userID,params,options){const{workspace_id}=params;return this._client.delete(path`/v1/organizations/workspaces/${workspace_id}/members/${userID}`,
{...options,__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthropic.organization.workspaces.members.remove",options,{route:"/v1/organizations\
/workspaces/{workspace_id}/members/{user_id}",attributes:{"anthropic.organization.workspace.id":workspace_id,"anthropic.organization.workspace.member.id":userID}})})}}
class rate_limits_RateLimits extends APIResource{update(rateLimitID,params,options){const{workspace_id,...body}=params;return this._client.post(path`/v1/organizations/workspaces/${workspace_id}/rate_limits/${rateLimitID}`,
{body,...options,__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthropic.organization.workspaces.rate_limits.update",options,{route:"/v1/orga\
nizations/workspaces/{workspace_id}/rate_limits/{rate_limit_id}",attributes:{"anthropic.organization.workspace.id":workspace_id,"anthropic.organization.workspac\
e.rate_limit.id":rateLimitID}})})}list(workspaceID,query={},options){return this._client.getAPIList(path`/v1/organizations/workspaces/${workspaceID}/rate_limits`,
PageCursor,{query,...options,__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthropic.organization.workspaces.rate_limits.list",options,{route:"\
/v1/organizations/workspaces/{workspace_id}/rate_limits",queryParams:["group_type","include_inherited","limit","page"],attributes:{"anthropic.organization.works\
pace.id":workspaceID}})})}}class service_accounts_ServiceAccounts extends APIResource{retrieve(serviceAccountID,params,options){const{workspace_id,betas}=params;
return this._client.get(path`/v1/organizations/workspaces/${workspace_id}/service_accounts/${serviceAccountID}`,{...options,headers:buildHeaders([{...betas?.toString()!=
null?{"anthropic-beta":betas?.toString()}:void 0},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthropic.organization.wor\
kspaces.service_accounts.retrieve",options,{route:"/v1/organizations/workspaces/{workspace_id}/service_accounts/{service_account_id}",attributes:{"anthropic.org\
anization.workspace.id":workspace_id,"anthropic.organization.workspace.service_account.id":serviceAccountID}})})}update(serviceAccountID,params,options){const{workspace_id,
betas,...body}=params;return this._client.post(path`/v1/organizations/workspaces/${workspace_id}/service_accounts/${serviceAccountID}`,{body,...options,headers:buildHeaders(
[{...betas?.toString()!=null?{"anthropic-beta":betas?.toString()}:void 0},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"an\
thropic.organization.workspaces.service_accounts.update",options,{route:"/v1/organizations/workspaces/{workspace_id}/service_accounts/{service_account_id}",attributes:{
"anthropic.organization.workspace.id":workspace_id,"anthropic.organization.workspace.service_account.id":serviceAccountID}})})}list(workspaceID,params={},options){
const{betas,...query}=params??{};return this._client.getAPIList(path`/v1/organizations/workspaces/${workspaceID}/service_accounts`,PageCursor,{query,...options,
headers:buildHeaders([{...betas?.toString()!=null?{"anthropic-beta":betas?.toString()}:void 0},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(
this._client,"anthropic.organization.workspaces.service_accounts.list",options,{route:"/v1/organizations/workspaces/{workspace_id}/service_accounts",queryParams:[
"limit","page"],attributes:{"anthropic.organization.workspace.id":workspaceID}})})}add(workspaceID,params,options){const{betas,...body}=params;return this._client.
post(path`/v1/organizations/workspaces/${workspaceID}/service_accounts`,{body,...options,headers:buildHeaders([{...betas?.toString()!=null?{"anthropic-beta":betas?.
toString()}:void 0},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthropic.organization.workspaces.service_accounts.add",
options,{route:"/v1/organizations/workspaces/{workspace_id}/service_accounts",attributes:{"anthropic.organization.workspace.id":workspaceID},createdIDAttribute:"\
anthropic.organization.workspace.service_account.id",createdIDField:"service_account_id"})})}remove(serviceAccountID,params,options){const{workspace_id,betas}=params;
return this._client.delete(path`/v1/organizations/workspaces/${workspace_id}/service_accounts/${serviceAccountID}`,{...options,headers:buildHeaders([{...betas?.
toString()!=null?{"anthropic-beta":betas?.toString()}:void 0},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthropic.orga\
nization.workspaces.service_accounts.remove",options,{route:"/v1/organizations/workspaces/{workspace_id}/service_accounts/{service_account_id}",attributes:{"ant\
hropic.organization.workspace.id":workspace_id,"anthropic.organization.workspace.service_account.id":serviceAccountID}})})}}var BetaHumanReviewOnWithExternalStorageError=(()=>{
class BetaHumanReviewOnWithExternalStorageError2 extends core_error.v7{}return BetaHumanReviewOnWithExternalStorageError2._errorName="BetaHumanReviewOnWithExter\
nalStorageError",BetaHumanReviewOnWithExternalStorageError2})(),BetaTranscriptsStorageRequiredError=(()=>{class BetaTranscriptsStorageRequiredError2 extends core_error.
v7{}return BetaTranscriptsStorageRequiredError2._errorName="BetaTranscriptsStorageRequiredError",BetaTranscriptsStorageRequiredError2})(),BetaWorkspaceChangedConcurrentlyError=(()=>{
class BetaWorkspaceChangedConcurrentlyError2 extends core_error.fK{}return BetaWorkspaceChangedConcurrentlyError2._errorName="BetaWorkspaceChangedConcurrentlyEr\
ror",BetaWorkspaceChangedConcurrentlyError2})(),workspaces_workspaces_Workspaces=(()=>{class Workspaces2 extends APIResource{constructor(){super(...arguments),this.
rateLimits=new rate_limits_RateLimits(this._client),this.members=new members_Members(this._client),this.serviceAccounts=new service_accounts_ServiceAccounts(this.
_client)}create(params,options){const{betas,...body}=params;return this._client.post("/v1/organizations/workspaces",{body,...options,headers:buildHeaders([{...betas?.
toString()!=null?{"anthropic-beta":betas?.toString()}:void 0},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthropic.orga\
nization.workspaces.create",options,{route:"/v1/organizations/workspaces",createdIDAttribute:"anthropic.organization.workspace.id"})})}retrieve(workspaceID,params={},options){
const{betas}=params??{};return this._client.get(path`/v1/organizations/workspaces/${workspaceID}`,{...options,headers:buildHeaders([{...betas?.toString()!=null?
{"anthropic-beta":betas?.toString()}:void 0},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthropic.organization.workspac\
es.retrieve",options,{route:"/v1/organizations/workspaces/{workspace_id}",attributes:{"anthropic.organization.workspace.id":workspaceID}})})}update(workspaceID,params,options){
const{betas,...body}=params;return this._client.post(path`/v1/organizations/workspaces/${workspaceID}`,{body,...options,headers:buildHeaders([{...betas?.toString()!=
null?{"anthropic-beta":betas?.toString()}:void 0},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthropic.organization.wor\
kspaces.update",options,{route:"/v1/organizations/workspaces/{workspace_id}",attributes:{"anthropic.organization.workspace.id":workspaceID}})})}list(params={},options){
const{betas,...query}=params??{};return this._client.getAPIList("/v1/organizations/workspaces",Page,{query,...options,headers:buildHeaders([{...betas?.toString()!=
null?{"anthropic-beta":betas?.toString()}:void 0},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthropic.organization.wor\
kspaces.list",options,{route:"/v1/organizations/workspaces",queryParams:["after_id","before_id","ids","include_archived","include_default","limit","user_profile\
_ids"]})})}archive(workspaceID,params={},options){const{betas}=params??{};return this._client.post(path`/v1/organizations/workspaces/${workspaceID}/archive`,{...options,
headers:buildHeaders([{...betas?.toString()!=null?{"anthropic-beta":betas?.toString()}:void 0},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(
this._client,"anthropic.organization.workspaces.archive",options,{route:"/v1/organizations/workspaces/{workspace_id}/archive",attributes:{"anthropic.organizatio\
n.workspace.id":workspaceID}})})}}return Workspaces2.BetaHumanReviewOnWithExternalStorageError=BetaHumanReviewOnWithExternalStorageError,Workspaces2.BetaTranscriptsStorageRequiredError=
BetaTranscriptsStorageRequiredError,Workspaces2.BetaWorkspaceChangedConcurrentlyError=BetaWorkspaceChangedConcurrentlyError,Workspaces2.RateLimits=rate_limits_RateLimits,
Workspaces2.Members=members_Members,Workspaces2.ServiceAccounts=service_accounts_ServiceAccounts,Workspaces2})(),BetaApprovalRequiredError=(()=>{class BetaApprovalRequiredError2 extends core_error.
v7{}return BetaApprovalRequiredError2._errorName="BetaApprovalRequiredError",BetaApprovalRequiredError2})(),BetaHumanReviewNotAvailableError=(()=>{class BetaHumanReviewNotAvailableError2 extends core_error.
v7{}return BetaHumanReviewNotAvailableError2._errorName="BetaHumanReviewNotAvailableError",BetaHumanReviewNotAvailableError2})(),BetaInvalidTagValueError=(()=>{
class BetaInvalidTagValueError2 extends core_error.v7{}return BetaInvalidTagValueError2._errorName="BetaInvalidTagValueError",BetaInvalidTagValueError2})(),BetaLegalAttestationRequiredError=(()=>{
class BetaLegalAttestationRequiredError2 extends core_error.v7{}return BetaLegalAttestationRequiredError2._errorName="BetaLegalAttestationRequiredError",BetaLegalAttestationRequiredError2})(),
BetaOrganizationNotEligibleError=(()=>{class BetaOrganizationNotEligibleError2 extends core_error.v7{}return BetaOrganizationNotEligibleError2._errorName="BetaO\
rganizationNotEligibleError",BetaOrganizationNotEligibleError2})(),BetaReportPageTooLargeError=(()=>{class BetaReportPageTooLargeError2 extends core_error.v7{}return BetaReportPageTooLargeError2.
_errorName="BetaReportPageTooLargeError",BetaReportPageTooLargeError2})(),BetaTooManyReportGroupsError=(()=>{class BetaTooManyReportGroupsError2 extends core_error.
v7{}return BetaTooManyReportGroupsError2._errorName="BetaTooManyReportGroupsError",BetaTooManyReportGroupsError2})(),BetaAuthorizationCheckUnavailableError=(()=>{
class BetaAuthorizationCheckUnavailableError2 extends core_error.us{}return BetaAuthorizationCheckUnavailableError2._errorName="BetaAuthorizationCheckUnavailabl\
eError",BetaAuthorizationCheckUnavailableError2})(),Organization=(()=>{class Organization2 extends APIResource{constructor(){super(...arguments),this.apiKeys=new APIKeys(
this._client),this.externalKeys=new ExternalKeys(this._client),this.federation=new Federation(this._client),this.invites=new Invites(this._client),this.serviceAccounts=
new ServiceAccounts(this._client),this.externalStorage=new ExternalStorage(this._client),this.providers=new Providers(this._client),this.users=new Users(this._client),
this.workspaces=new workspaces_workspaces_Workspaces(this._client),this.rateLimits=new RateLimits(this._client),this.complianceSettings=new ComplianceSettings(this.
_client),this.ipAllowlist=new IPAllowlist(this._client),this.analytics=new Analytics(this._client),this.spendLimits=new SpendLimits(this._client),this.rbacGroups=
new rbac_groups_RBACGroups(this._client),this.rbacRoles=new rbac_roles_RBACRoles(this._client),this.plugins=new plugins_plugins_Plugins(this._client),this.pluginMarketplaces=
new PluginMarketplaces(this._client),this.academy=new Academy(this._client),this.connectors=new connectors_Connectors(this._client),this.connectorRequests=new ConnectorRequests(
this._client),this.connectorRequestBlocks=new ConnectorRequestBlocks(this._client),this.telemetryDestinations=new TelemetryDestinations(this._client),this.webhooks=
new webhooks_Webhooks(this._client),this.apps=new apps_Apps(this._client),this.claudeCode=new ClaudeCode(this._client),this.claudeTag=new ClaudeTag(this._client)}retrieve(options){
return this._client.get("/v1/organizations/me",{...options,__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthropic.organization.retrieve",options,
{route:"/v1/organizations/me"})})}}return Organization2.BetaApprovalRequiredError=BetaApprovalRequiredError,Organization2.BetaHumanReviewNotAvailableError=BetaHumanReviewNotAvailableError,
Organization2.BetaInvalidTagValueError=BetaInvalidTagValueError,Organization2.BetaLegalAttestationRequiredError=BetaLegalAttestationRequiredError,Organization2.
BetaOrganizationNotEligibleError=BetaOrganizationNotEligibleError,Organization2.BetaReportPageTooLargeError=BetaReportPageTooLargeError,Organization2.BetaTooManyReportGroupsError=
BetaTooManyReportGroupsError,Organization2.BetaAuthorizationCheckUnavailableError=BetaAuthorizationCheckUnavailableError,Organization2.APIKeys=APIKeys,Organization2.
ExternalKeys=ExternalKeys,Organization2.Federation=Federation,Organization2.Invites=Invites,Organization2.ServiceAccounts=ServiceAccounts,Organization2.ExternalStorage=
ExternalStorage,Organization2.BetaExternalStorageInUseError=BetaExternalStorageInUseError,Organization2.BetaExternalStorageInWorkspacePolicyError=BetaExternalStorageInWorkspacePolicyError,
Organization2.BetaExternalStorageNotAvailableError=BetaExternalStorageNotAvailableError,Organization2.BetaGrantRequiredError=BetaGrantRequiredError,Organization2.
BetaInvalidStorageARNError=BetaInvalidStorageARNError,Organization2.BetaProviderNotAllowedError=BetaProviderNotAllowedError,Organization2.BetaStorageAttachLimitReachedError=
BetaStorageAttachLimitReachedError,Organization2.BetaStorageCapacityReachedError=BetaStorageCapacityReachedError,Organization2.BetaStorageNotAttachableError=BetaStorageNotAttachableError,
Organization2.BetaStorageProfileStillRequiredError=BetaStorageProfileStillRequiredError,Organization2.BetaStorageVerificationFailedError=BetaStorageVerificationFailedError,
Organization2.BetaUnsupportedRegionError=BetaUnsupportedRegionError,Organization2.BetaStorageAlreadyRegisteredError=BetaStorageAlreadyRegisteredError,Organization2.
BetaStorageChangedConcurrentlyError=BetaStorageChangedConcurrentlyError,Organization2.Providers=Providers,Organization2.Users=Users,Organization2.BetaCannotSignOutPrimaryOwnerError=
BetaCannotSignOutPrimaryOwnerError,Organization2.BetaCannotSignOutSelfError=BetaCannotSignOutSelfError,Organization2.BetaCannotSignOutManagedMemberError=BetaCannotSignOutManagedMemberError,
Organization2.BetaCannotSignOutMembershipAdminError=BetaCannotSignOutMembershipAdminError,Organization2.BetaCannotSignOutOwnerError=BetaCannotSignOutOwnerError,
Organization2.BetaCannotSignOutPrivilegedMemberError=BetaCannotSignOutPrivilegedMemberError,Organization2.Workspaces=workspaces_workspaces_Workspaces,Organization2.
BetaHumanReviewOnWithExternalStorageError=BetaHumanReviewOnWithExternalStorageError,Organization2.BetaTranscriptsStorageRequiredError=BetaTranscriptsStorageRequiredError,
Organization2.BetaWorkspaceChangedConcurrentlyError=BetaWorkspaceChangedConcurrentlyError,Organization2.RateLimits=RateLimits,Organization2.ComplianceSettings=ComplianceSettings,
Organization2.IPAllowlist=IPAllowlist,Organization2.BetaIPAllowlistCannotRemoveLastRangeError=BetaIPAllowlistCannotRemoveLastRangeError,Organization2.BetaIPAllowlistDuplicateRangeError=
BetaIPAllowlistDuplicateRangeError,Organization2.BetaIPAllowlistRangeTooBroadError=BetaIPAllowlistRangeTooBroadError,Organization2.BetaIPAllowlistTooManyChangesError=
BetaIPAllowlistTooManyChangesError,Organization2.BetaIPAllowlistTooManyRangesError=BetaIPAllowlistTooManyRangesError,Organization2.BetaIPAllowlistWouldLockOutError=
BetaIPAllowlistWouldLockOutError,Organization2.BetaIPAllowlistChangesDisabledError=BetaIPAllowlistChangesDisabledError,Organization2.BetaIPAllowlistBusyError=BetaIPAllowlistBusyError,
Organization2.BetaIPAllowlistVersionMismatchError=BetaIPAllowlistVersionMismatchError,Organization2.Analytics=Analytics,Organization2.SpendLimits=SpendLimits,Organization2.
BetaSpendLimitsAdminAPIWritesNotEnabledError=BetaSpendLimitsAdminAPIWritesNotEnabledError,Organization2.RBACGroups=rbac_groups_RBACGroups,Organization2.BetaRBACGroupNotFoundError=
BetaRBACGroupNotFoundError,Organization2.RBACRoles=rbac_roles_RBACRoles,Organization2.Plugins=plugins_plugins_Plugins,Organization2.PluginMarketplaces=PluginMarketplaces,
Organization2.Academy=Academy,Organization2.Connectors=connectors_Connectors,Organization2.BetaConnectorPreviouslyRemovedError=BetaConnectorPreviouslyRemovedError,
Organization2.BetaConnectorRequiresSetupError=BetaConnectorRequiresSetupError,Organization2.BetaConnectorUnavailableError=BetaConnectorUnavailableError,Organization2.
BetaTooManyConnectorsError=BetaTooManyConnectorsError,Organization2.ConnectorRequests=ConnectorRequests,Organization2.BetaConnectorRequestApprovedError=BetaConnectorRequestApprovedError,
Organization2.BetaConnectorRequestDeniedError=BetaConnectorRequestDeniedError,Organization2.BetaTooManyConnectorRequestsError=BetaTooManyConnectorRequestsError,
Organization2.ConnectorRequestBlocks=ConnectorRequestBlocks,Organization2.BetaBlockNotRecordedError=BetaBlockNotRecordedError,Organization2.BetaBlockNotRemovedError=
BetaBlockNotRemovedError,Organization2.TelemetryDestinations=TelemetryDestinations,Organization2.Webhooks=webhooks_Webhooks,Organization2.Apps=apps_Apps,Organization2.
ClaudeCode=ClaudeCode,Organization2.ClaudeTag=ClaudeTag,Organization2.BetaBundleAttachmentNotSupportedError=BetaBundleAttachmentNotSupportedError,Organization2.
BetaBundleLimitExceededError=BetaBundleLimitExceededError,Organization2.BetaBundleOnCallError=BetaBundleOnCallError,Organization2.BetaDomainLimitExceededError=BetaDomainLimitExceededError,
Organization2.BetaDomainReadOnlyError=BetaDomainReadOnlyError,Organization2.BetaPluginLimitExceededError=BetaPluginLimitExceededError,Organization2.BetaPluginNotAvailableError=
BetaPluginNotAvailableError,Organization2.BetaRepositoryLimitExceededError=BetaRepositoryLimitExceededError,Organization2.BetaRepositoryNotAvailableError=BetaRepositoryNotAvailableError,
Organization2.BetaRepositoryReadOnlyError=BetaRepositoryReadOnlyError,Organization2.BetaRepositoryRenamedError=BetaRepositoryRenamedError,Organization2.BetaRepositoryWritableError=
BetaRepositoryWritableError,Organization2.BetaSlackChannelSetUpSettingsRefusedError=BetaSlackChannelSetUpSettingsRefusedError,Organization2.BetaAPIKeyScopeMissingError=
BetaAPIKeyScopeMissingError,Organization2.BetaClaudeTagCredentialsNotEnabledError=BetaClaudeTagCredentialsNotEnabledError,Organization2.BetaClaudeTagWritesNotEnabledError=
BetaClaudeTagWritesNotEnabledError,Organization2.BetaComplianceConfigurationRestrictedError=BetaComplianceConfigurationRestrictedError,Organization2.BetaOrganizationLevelScopedAPIKeyRequiredError=
BetaOrganizationLevelScopedAPIKeyRequiredError,Organization2.BetaSlackChannelSetUpEnvironmentNotFoundError=BetaSlackChannelSetUpEnvironmentNotFoundError,Organization2.
BetaDomainAlreadyExistsError=BetaDomainAlreadyExistsError,Organization2.BetaSlackChannelSetUpSettingsConflictError=BetaSlackChannelSetUpSettingsConflictError,Organization2})(),
Events=(()=>{class Events2 extends APIResource{list(sessionID,params={},options){const{betas,workspace_id,...query}=params??{};return this._client.getAPIList(path`/v1/sessions/${sessionID}/events`,
PageCursor,{query,...options,headers:buildHeaders([{"anthropic-beta":[...betas??[],"managed-agents-2026-04-01"].toString(),...workspace_id!=null?{"anthropic-wor\
kspace-id":workspace_id}:void 0},options?.headers]),__qualifiers:{beta:"true"},__sensitiveProperties:[["data","agent","mcp_servers","url"],["data","agent","mult\
iagent","agents","mcp_servers","url"],["data","agent","multiagent","subagents","predefined_agents","mcp_servers","url"],["data","agent","multiagent","workflows",
"predefined_agents","mcp_servers","url"]],__span:startAPICallSpan(this._client,"anthropic.sessions.events.list",options,{route:"/v1/sessions/{session_id}/events",
queryParams:["created_at[gt]","created_at[gte]","created_at[lt]","created_at[lte]","limit","order","page","types"],attributes:{"anthropic.session.id":sessionID}})})}send(sessionID,params,options){
const{betas,workspace_id,...body}=params;return this._client.post(path`/v1/sessions/${sessionID}/events`,{body,...options,headers:buildHeaders([{"anthropic-beta":[
...betas??[],"managed-agents-2026-04-01"].toString(),...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__qualifiers:{beta:"\
true"},__span:startAPICallSpan(this._client,"anthropic.sessions.events.send",options,{route:"/v1/sessions/{session_id}/events",attributes:{"anthropic.session.id":sessionID}})})}stream(sessionID,params={},options){
const{betas,workspace_id,...query}=params??{};return this._client.get(path`/v1/sessions/${sessionID}/events/stream`,{query,...options,headers:buildHeaders([{"an\
thropic-beta":[...betas??[],"managed-agents-2026-04-01"].toString(),...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),stream:!0,
__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthropic.sessions.events.stream",options,{route:"/v1/sessions/{session_id}/events/stream",queryParams:[
"event_deltas"],attributes:{"anthropic.session.id":sessionID}})})}toolRunner(sessionID,opts){return new SessionToolRunner(sessionID,{...opts,client:this._client})}}
return Events2.SessionToolRunner=SessionToolRunner,Events2})();class Resources extends APIResource{retrieve(resourceID,params,options){const{session_id,betas,workspace_id}=params;
return this._client.get(path`/v1/sessions/${session_id}/resources/${resourceID}`,{...options,headers:buildHeaders([{"anthropic-beta":[...betas??[],"managed-agen\
ts-2026-04-01"].toString(),...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(
this._client,"anthropic.sessions.resources.retrieve",options,{route:"/v1/sessions/{session_id}/resources/{resource_id}",attributes:{"anthropic.session.id":session_id,
"anthropic.session.resource.id":resourceID}})})}update(resourceID,params,options){const{session_id,betas,workspace_id,...body}=params;return this._client.post(path`/v1/sessions/${session_id}/resources/${resourceID}`,
{body,...options,headers:buildHeaders([{"anthropic-beta":[...betas??[],"managed-agents-2026-04-01"].toString(),...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:
void 0},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthropic.sessions.resources.update",options,{route:"/v1/sessions/{s\
ession_id}/resources/{resource_id}",attributes:{"anthropic.session.id":session_id,"anthropic.session.resource.id":resourceID}})})}list(sessionID,params={},options){
const{betas,workspace_id,...query}=params??{};return this._client.getAPIList(path`/v1/sessions/${sessionID}/resources`,PageCursor,{query,...options,headers:buildHeaders(
[{"anthropic-beta":[...betas??[],"managed-agents-2026-04-01"].toString(),...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),
__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthropic.sessions.resources.list",options,{route:"/v1/sessions/{session_id}/resources",queryParams:[
"limit","page"],attributes:{"anthropic.session.id":sessionID}})})}delete(resourceID,params,options){const{session_id,betas,workspace_id}=params;return this._client.
delete(path`/v1/sessions/${session_id}/resources/${resourceID}`,{...options,headers:buildHeaders([{"anthropic-beta":[...betas??[],"managed-agents-2026-04-01"].toString(),
...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthro\
pic.sessions.resources.delete",options,{route:"/v1/sessions/{session_id}/resources/{resource_id}",attributes:{"anthropic.session.id":session_id,"anthropic.sessi\
on.resource.id":resourceID}})})}add(sessionID,params,options){const{betas,workspace_id,...body}=params;return this._client.post(path`/v1/sessions/${sessionID}/resources`,
{body,...options,headers:buildHeaders([{"anthropic-beta":[...betas??[],"managed-agents-2026-04-01"].toString(),...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:
void 0},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthropic.sessions.resources.add",options,{route:"/v1/sessions/{sess\
ion_id}/resources",attributes:{"anthropic.session.id":sessionID},createdIDAttribute:"anthropic.session.resource.id"})})}}class events_Events extends APIResource{list(threadID,params,options){
const{session_id,betas,workspace_id,...query}=params;return this._client.getAPIList(path`/v1/sessions/${session_id}/threads/${threadID}/events`,PageCursor,{query,
...options,headers:buildHeaders([{"anthropic-beta":[...betas??[],"managed-agents-2026-04-01"].toString(),...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:
void 0},options?.headers]),__qualifiers:{beta:"true"},__sensitiveProperties:[["data","agent","mcp_servers","url"],["data","agent","multiagent","agents","mcp_ser\
vers","url"],["data","agent","multiagent","subagents","predefined_agents","mcp_servers","url"],["data","agent","multiagent","workflows","predefined_agents","mcp\
_servers","url"]],__span:startAPICallSpan(this._client,"anthropic.sessions.threads.events.list",options,{route:"/v1/sessions/{session_id}/threads/{thread_id}/ev\
ents",queryParams:["limit","page"],attributes:{"anthropic.session.id":session_id,"anthropic.session.thread.id":threadID}})})}stream(threadID,params,options){const{
session_id,betas,workspace_id,...query}=params;return this._client.get(path`/v1/sessions/${session_id}/threads/${threadID}/stream`,{query,...options,headers:buildHeaders(
[{"anthropic-beta":[...betas??[],"managed-agents-2026-04-01"].toString(),...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),
stream:!0,__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthropic.sessions.threads.events.stream",options,{route:"/v1/sessions/{session_id}/t\
hreads/{thread_id}/stream",queryParams:["event_deltas"],attributes:{"anthropic.session.id":session_id,"anthropic.session.thread.id":threadID}})})}}var Threads=(()=>{
class Threads2 extends APIResource{constructor(){super(...arguments),this.events=new events_Events(this._client)}retrieve(threadID,params,options){const{session_id,
betas,workspace_id}=params;return this._client.get(path`/v1/sessions/${session_id}/threads/${threadID}`,{...options,headers:buildHeaders([{"anthropic-beta":[...betas??
[],"managed-agents-2026-04-01"].toString(),...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__qualifiers:{beta:"true"},__sensitiveProperties:[
["agent","mcp_servers","url"]],__span:startAPICallSpan(this._client,"anthropic.sessions.threads.retrieve",options,{route:"/v1/sessions/{session_id}/threads/{thr\
ead_id}",attributes:{"anthropic.session.id":session_id,"anthropic.session.thread.id":threadID}})})}list(sessionID,params={},options){const{betas,workspace_id,...query}=params??
{};return this._client.getAPIList(path`/v1/sessions/${sessionID}/threads`,PageCursor,{query,...options,headers:buildHeaders([{"anthropic-beta":[...betas??[],"ma\
naged-agents-2026-04-01"].toString(),...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__qualifiers:{beta:"true"},__sensitiveProperties:[
["data","agent","mcp_servers","url"]],__span:startAPICallSpan(this._client,"anthropic.sessions.threads.list",options,{route:"/v1/sessions/{session_id}/threads",
queryParams:["limit","page","statuses"],attributes:{"anthropic.session.id":sessionID}})})}archive(threadID,params,options){const{session_id,betas,workspace_id}=params;
return this._client.post(path`/v1/sessions/${session_id}/threads/${threadID}/archive`,{...options,headers:buildHeaders([{"anthropic-beta":[...betas??[],"managed\
-agents-2026-04-01"].toString(),...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__qualifiers:{beta:"true"},__sensitiveProperties:[
["agent","mcp_servers","url"]],__span:startAPICallSpan(this._client,"anthropic.sessions.threads.archive",options,{route:"/v1/sessions/{session_id}/threads/{thre\
ad_id}/archive",attributes:{"anthropic.session.id":session_id,"anthropic.session.thread.id":threadID}})})}}return Threads2.Events=events_Events,Threads2})(),Sessions=(()=>{
class Sessions2 extends APIResource{constructor(){super(...arguments),this.events=new Events(this._client),this.resources=new Resources(this._client),this.threads=
new Threads(this._client)}create(params,options){const{betas,workspace_id,...body}=params,request={body,...options,headers:buildHeaders([{"anthropic-beta":[...betas??
[],"managed-agents-2026-04-01"].toString(),...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__qualifiers:{beta:"true"},__sensitiveProperties:[
["agent","mcp_servers","url"],["agent","multiagent","agents","mcp_servers","url"],["agent","multiagent","subagents","predefined_agents","mcp_servers","url"],["a\
gent","multiagent","workflows","predefined_agents","mcp_servers","url"]]};return this._client.post("/v1/sessions",{...request,__span:startAPICallSpan(this._client,
"anthropic.sessions.create",options,{route:"/v1/sessions",attributes:sessionsCreateSpanAttributes(body),createdIDAttribute:"anthropic.session.id",request})})}retrieve(sessionID,params={},options){
const{betas,workspace_id}=params??{};return this._client.get(path`/v1/sessions/${sessionID}`,{...options,headers:buildHeaders([{"anthropic-beta":[...betas??[],"\
managed-agents-2026-04-01"].toString(),...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__qualifiers:{beta:"true"},__sensitiveProperties:[
["agent","mcp_servers","url"],["agent","multiagent","agents","mcp_servers","url"],["agent","multiagent","subagents","predefined_agents","mcp_servers","url"],["a\
gent","multiagent","workflows","predefined_agents","mcp_servers","url"]],__span:startAPICallSpan(this._client,"anthropic.sessions.retrieve",options,{route:"/v1/\
sessions/{session_id}",attributes:{"anthropic.session.id":sessionID}})})}update(sessionID,params,options){const{betas,workspace_id,...body}=params;return this._client.
post(path`/v1/sessions/${sessionID}`,{body,...options,headers:buildHeaders([{"anthropic-beta":[...betas??[],"managed-agents-2026-04-01"].toString(),...workspace_id!=
null?{"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__qualifiers:{beta:"true"},__sensitiveProperties:[["agent","mcp_servers","url"],["agent",
"multiagent","agents","mcp_servers","url"],["agent","multiagent","subagents","predefined_agents","mcp_servers","url"],["agent","multiagent","workflows","predefi\
ned_agents","mcp_servers","url"]],__span:startAPICallSpan(this._client,"anthropic.sessions.update",options,{route:"/v1/sessions/{session_id}",attributes:{"anthr\
opic.session.id":sessionID}})})}list(params={},options){const{betas,workspace_id,...query}=params??{};return this._client.getAPIList("/v1/sessions",BidirectionalPageCursor,
{query,...options,headers:buildHeaders([{"anthropic-beta":[...betas??[],"managed-agents-2026-04-01"].toString(),...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:
void 0},options?.headers]),__qualifiers:{beta:"true"},__sensitiveProperties:[["data","agent","mcp_servers","url"],["data","agent","multiagent","agents","mcp_ser\
vers","url"],["data","agent","multiagent","subagents","predefined_agents","mcp_servers","url"],["data","agent","multiagent","workflows","predefined_agents","mcp\
_servers","url"]],__span:startAPICallSpan(this._client,"anthropic.sessions.list",options,{route:"/v1/sessions",queryParams:["agent_id","agent_version","created_\
at[gt]","created_at[gte]","created_at[lt]","created_at[lte]","deployment_id","include_archived","limit","memory_store_id","order","page","statuses"]})})}delete(sessionID,params={},options){
const{betas,workspace_id}=params??{};return this._client.delete(path`/v1/sessions/${sessionID}`,{...options,headers:buildHeaders([{"anthropic-beta":[...betas??[],
"managed-agents-2026-04-01"].toString(),...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(
this._client,"anthropic.sessions.delete",options,{route:"/v1/sessions/{session_id}",attributes:{"anthropic.session.id":sessionID}})})}archive(sessionID,params={},options){
const{betas,workspace_id}=params??{};return this._client.post(path`/v1/sessions/${sessionID}/archive`,{...options,headers:buildHeaders([{"anthropic-beta":[...betas??
[],"managed-agents-2026-04-01"].toString(),...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__qualifiers:{beta:"true"},__sensitiveProperties:[
["agent","mcp_servers","url"],["agent","multiagent","agents","mcp_servers","url"],["agent","multiagent","subagents","predefined_agents","mcp_servers","url"],["a\
gent","multiagent","workflows","predefined_agents","mcp_servers","url"]],__span:startAPICallSpan(this._client,"anthropic.sessions.archive",options,{route:"/v1/s\
essions/{session_id}/archive",attributes:{"anthropic.session.id":sessionID}})})}}return Sessions2.Events=Events,Sessions2.Resources=Resources,Sessions2.Threads=
Threads,Sessions2})();class skills_versions_Versions extends APIResource{create(skillID,params,options){const{betas,workspace_id,...body}=params;return this._client.
post(path`/v1/skills/${skillID}/versions`,multipartFormRequestOptions({body,...options,headers:buildHeaders([{...betas?.toString()!=null?{"anthropic-beta":betas?.
toString()}:void 0,...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(this.
_client,"anthropic.skills.versions.create",options,{route:"/v1/skills/{skill_id}/versions",attributes:{"anthropic.skill.id":skillID},createdIDAttribute:"anthrop\
ic.skill.version.id"})},this._client,!1))}retrieve(version,params,options){const{skill_id,betas,workspace_id}=params;return this._client.get(path`/v1/skills/${skill_id}/versions/${version}`,
{...options,headers:buildHeaders([{...betas?.toString()!=null?{"anthropic-beta":betas?.toString()}:void 0,...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:
void 0},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthropic.skills.versions.retrieve",options,{route:"/v1/skills/{skil\
l_id}/versions/{version}",attributes:{"anthropic.skill.id":skill_id,"anthropic.skill.version.id":version}})})}list(skillID,params={},options){const{betas,workspace_id,
...query}=params??{};return this._client.getAPIList(path`/v1/skills/${skillID}/versions`,PageCursor,{query,...options,headers:buildHeaders([{...betas?.toString()!=
null?{"anthropic-beta":betas?.toString()}:void 0,...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__qualifiers:{beta:"tr\
ue"},__span:startAPICallSpan(this._client,"anthropic.skills.versions.list",options,{route:"/v1/skills/{skill_id}/versions",queryParams:["limit","page"],attributes:{
"anthropic.skill.id":skillID}})})}delete(version,params,options){const{skill_id,betas,workspace_id}=params;return this._client.delete(path`/v1/skills/${skill_id}/versions/${version}`,
{...options,headers:buildHeaders([{...betas?.toString()!=null?{"anthropic-beta":betas?.toString()}:void 0,...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:
void 0},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthropic.skills.versions.delete",options,{route:"/v1/skills/{skill_\
id}/versions/{version}",attributes:{"anthropic.skill.id":skill_id,"anthropic.skill.version.id":version}})})}download(version,params,options){const{skill_id,betas,
workspace_id}=params;return this._client.get(path`/v1/skills/${skill_id}/versions/${version}/content`,{...options,headers:buildHeaders([{Accept:"application/bin\
ary",...betas?.toString()!=null?{"anthropic-beta":betas?.toString()}:void 0,...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),
__qualifiers:{beta:"true"},__binaryResponse:!0,__span:startAPICallSpan(this._client,"anthropic.skills.versions.download",options,{route:"/v1/skills/{skill_id}/v\
ersions/{version}/content",attributes:{"anthropic.skill.id":skill_id,"anthropic.skill.version.id":version}})})}}var skills_Skills=(()=>{class Skills2 extends APIResource{constructor(){
super(...arguments),this.versions=new skills_versions_Versions(this._client)}create(params,options){const{betas,workspace_id,...body}=params;return this._client.
post("/v1/skills",multipartFormRequestOptions({body,...options,headers:buildHeaders([{...betas?.toString()!=null?{"anthropic-beta":betas?.toString()}:void 0,...workspace_id!=
null?{"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthropic.skills.create",
options,{route:"/v1/skills",createdIDAttribute:"anthropic.skill.id"})},this._client,!1))}retrieve(skillID,params={},options){const{betas,workspace_id}=params??{};
return this._client.get(path`/v1/skills/${skillID}`,{...options,headers:buildHeaders([{...betas?.toString()!=null?{"anthropic-beta":betas?.toString()}:void 0,...workspace_id!=
null?{"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthropic.skills.retrie\
ve",options,{route:"/v1/skills/{skill_id}",attributes:{"anthropic.skill.id":skillID}})})}list(params={},options){const{betas,workspace_id,...query}=params??{};return this.
_client.getAPIList("/v1/skills",PageCursor,{query,...options,headers:buildHeaders([{...betas?.toString()!=null?{"anthropic-beta":betas?.toString()}:void 0,...workspace_id!=
null?{"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthropic.skills.list",
options,{route:"/v1/skills",queryParams:["limit","page","source"]})})}delete(skillID,params={},options){const{betas,workspace_id}=params??{};return this._client.
delete(path`/v1/skills/${skillID}`,{...options,headers:buildHeaders([{...betas?.toString()!=null?{"anthropic-beta":betas?.toString()}:void 0,...workspace_id!=null?
{"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthropic.skills.delete",options,
{route:"/v1/skills/{skill_id}",attributes:{"anthropic.skill.id":skillID}})})}}return Skills2.Versions=skills_versions_Versions,Skills2})();class Certificates extends APIResource{create(tunnelID,params,options){
const{betas,workspace_id,...body}=params;return this._client.post(path`/v1/tunnels/${tunnelID}/certificates`,{body,...options,headers:buildHeaders([{"anthropic-\
beta":[...betas??[],"mcp-tunnels-2026-06-22"].toString(),...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__qualifiers:{
beta:"true"},__span:startAPICallSpan(this._client,"anthropic.tunnels.certificates.create",options,{route:"/v1/tunnels/{tunnel_id}/certificates",attributes:{"ant\
hropic.tunnel.id":tunnelID},createdIDAttribute:"anthropic.tunnel.certificate.id"})})}retrieve(certificateID,params,options){const{tunnel_id,betas,workspace_id}=params;
return this._client.get(path`/v1/tunnels/${tunnel_id}/certificates/${certificateID}`,{...options,headers:buildHeaders([{"anthropic-beta":[...betas??[],"mcp-tunn\
els-2026-06-22"].toString(),...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(
this._client,"anthropic.tunnels.certificates.retrieve",options,{route:"/v1/tunnels/{tunnel_id}/certificates/{certificate_id}",attributes:{"anthropic.tunnel.id":tunnel_id,
"anthropic.tunnel.certificate.id":certificateID}})})}list(tunnelID,params={},options){const{betas,workspace_id,...query}=params??{};return this._client.getAPIList(
path`/v1/tunnels/${tunnelID}/certificates`,PageCursor,{query,...options,headers:buildHeaders([{"anthropic-beta":[...betas??[],"mcp-tunnels-2026-06-22"].toString(),
...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthro\
pic.tunnels.certificates.list",options,{route:"/v1/tunnels/{tunnel_id}/certificates",queryParams:["include_archived","limit","page"],attributes:{"anthropic.tunn\
el.id":tunnelID}})})}archive(certificateID,params,options){const{tunnel_id,betas,workspace_id}=params;return this._client.post(path`/v1/tunnels/${tunnel_id}/certificates/${certificateID}/archive`,
{...options,headers:buildHeaders([{"anthropic-beta":[...betas??[],"mcp-tunnels-2026-06-22"].toString(),...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:
void 0},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthropic.tunnels.certificates.archive",options,{route:"/v1/tunnels/\
{tunnel_id}/certificates/{certificate_id}/archive",attributes:{"anthropic.tunnel.id":tunnel_id,"anthropic.tunnel.certificate.id":certificateID}})})}}var Tunnels=(()=>{
class Tunnels2 extends APIResource{constructor(){super(...arguments),this.certificates=new Certificates(this._client)}create(params,options){const{betas,workspace_id,
...body}=params;return this._client.post("/v1/tunnels",{body,...options,headers:buildHeaders([{"anthropic-beta":[...betas??[],"mcp-tunnels-2026-06-22"].toString(),
...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthro\
pic.tunnels.create",options,{route:"/v1/tunnels",createdIDAttribute:"anthropic.tunnel.id"})})}retrieve(tunnelID,params={},options){const{betas,workspace_id}=params??
{};return this._client.get(path`/v1/tunnels/${tunnelID}`,{...options,headers:buildHeaders([{"anthropic-beta":[...betas??[],"mcp-tunnels-2026-06-22"].toString(),
...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthro\
pic.tunnels.retrieve",options,{route:"/v1/tunnels/{tunnel_id}",attributes:{"anthropic.tunnel.id":tunnelID}})})}list(params={},options){const{betas,workspace_id,
...query}=params??{};return this._client.getAPIList("/v1/tunnels",PageCursor,{query,...options,headers:buildHeaders([{"anthropic-beta":[...betas??[],"mcp-tunnel\
s-2026-06-22"].toString(),...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(
this._client,"anthropic.tunnels.list",options,{route:"/v1/tunnels",queryParams:["include_archived","limit","page"]})})}archive(tunnelID,params={},options){const{
betas,workspace_id}=params??{};return this._client.post(path`/v1/tunnels/${tunnelID}/archive`,{...options,headers:buildHeaders([{"anthropic-beta":[...betas??[],
"mcp-tunnels-2026-06-22"].toString(),...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(
this._client,"anthropic.tunnels.archive",options,{route:"/v1/tunnels/{tunnel_id}/archive",attributes:{"anthropic.tunnel.id":tunnelID}})})}revealToken(tunnelID,params={},options){
const{betas,workspace_id}=params??{};return this._client.post(path`/v1/tunnels/${tunnelID}/reveal_token`,{...options,headers:buildHeaders([{"anthropic-beta":[...betas??
[],"mcp-tunnels-2026-06-22"].toString(),...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__qualifiers:{beta:"true"},__sensitiveProperties:[
["tunnel_token"]],__span:startAPICallSpan(this._client,"anthropic.tunnels.reveal_token",options,{route:"/v1/tunnels/{tunnel_id}/reveal_token",attributes:{"anthr\
opic.tunnel.id":tunnelID}})})}rotateToken(tunnelID,params,options){const{betas,workspace_id,...body}=params;return this._client.post(path`/v1/tunnels/${tunnelID}/rotate_token`,
{body,...options,headers:buildHeaders([{"anthropic-beta":[...betas??[],"mcp-tunnels-2026-06-22"].toString(),...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:
void 0},options?.headers]),__qualifiers:{beta:"true"},__sensitiveProperties:[["tunnel_token"]],__span:startAPICallSpan(this._client,"anthropic.tunnels.rotate_to\
ken",options,{route:"/v1/tunnels/{tunnel_id}/rotate_token",attributes:{"anthropic.tunnel.id":tunnelID}})})}}return Tunnels2.Certificates=Certificates,Tunnels2})();
class ActionURLs extends APIResource{create(userProfileID,params,options){const{betas,workspace_id,...body}=params;return this._client.post(path`/v1/user_profiles/${userProfileID}/action_urls`,
{body,...options,headers:buildHeaders([{...betas?.toString()!=null?{"anthropic-beta":betas?.toString()}:void 0,...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:
void 0},options?.headers]),__qualifiers:{beta:"true"},__sensitiveProperties:[["url"]],__span:startAPICallSpan(this._client,"anthropic.user_profiles.action_urls.\
create",options,{route:"/v1/user_profiles/{user_profile_id}/action_urls",attributes:{"anthropic.user_profile.id":userProfileID}})})}}var BetaEligibilityListFileRetiredError=(()=>{
class BetaEligibilityListFileRetiredError2 extends core_error.m_{}return BetaEligibilityListFileRetiredError2._errorName="BetaEligibilityListFileRetiredError",BetaEligibilityListFileRetiredError2})(),
BetaEligibilityListNotFoundError=(()=>{class BetaEligibilityListNotFoundError2 extends core_error.m_{}return BetaEligibilityListNotFoundError2._errorName="BetaE\
ligibilityListNotFoundError",BetaEligibilityListNotFoundError2})(),EligibilityLists=(()=>{class EligibilityLists2 extends APIResource{retrieve(eligibilityListID,params={},options){
const{betas,workspace_id}=params??{};return this._client.get(path`/v1/user_profiles/eligibility_lists/${eligibilityListID}`,{...options,headers:buildHeaders([{"\
anthropic-beta":[...betas??[],"platform-efs-attestation-2026-11-05"].toString(),...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),
__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthropic.user_profiles.eligibility_lists.retrieve",options,{route:"/v1/user_profiles/eligibili\
ty_lists/{eligibility_list_id}",attributes:{"anthropic.user_profile.eligibility_list.id":eligibilityListID}})})}list(params,options){const{betas,workspace_id,...query}=params;
return this._client.getAPIList("/v1/user_profiles/eligibility_lists",PageCursor,{query,...options,headers:buildHeaders([{"anthropic-beta":[...betas??[],"platfor\
m-efs-attestation-2026-11-05"].toString(),...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(
this._client,"anthropic.user_profiles.eligibility_lists.list",options,{route:"/v1/user_profiles/eligibility_lists",queryParams:["limit","page","policy"]})})}download(eligibilityListID,params={},options){
const{betas,workspace_id}=params??{};return this._client.get(path`/v1/user_profiles/eligibility_lists/${eligibilityListID}/content`,{...options,headers:buildHeaders(
[{"anthropic-beta":[...betas??[],"platform-efs-attestation-2026-11-05"].toString(),Accept:"application/binary",...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:
void 0},options?.headers]),__qualifiers:{beta:"true"},__binaryResponse:!0,__span:startAPICallSpan(this._client,"anthropic.user_profiles.eligibility_lists.downlo\
ad",options,{route:"/v1/user_profiles/eligibility_lists/{eligibility_list_id}/content",attributes:{"anthropic.user_profile.eligibility_list.id":eligibilityListID}})})}}
return EligibilityLists2.BetaEligibilityListFileRetiredError=BetaEligibilityListFileRetiredError,EligibilityLists2.BetaEligibilityListNotFoundError=BetaEligibilityListNotFoundError,
EligibilityLists2})();class data_controls_DataControls extends APIResource{retrieve(userProfileID,params={},options){const{betas,workspace_id}=params??{};return this.
_client.get(path`/v1/user_profiles/${userProfileID}/providers/google/data_controls`,{...options,headers:buildHeaders([{"anthropic-beta":[...betas??[],"user-prof\
iles-2026-09-04,google-managed-data-controls-2026-09-01"].toString(),...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__qualifiers:{
beta:"true"},__span:startAPICallSpan(this._client,"anthropic.user_profiles.providers.google.data_controls.retrieve",options,{route:"/v1/user_profiles/{user_prof\
ile_id}/providers/google/data_controls",attributes:{"anthropic.user_profile.id":userProfileID}})})}update(userProfileID,params,options){const{betas,workspace_id,
...body}=params;return this._client.post(path`/v1/user_profiles/${userProfileID}/providers/google/data_controls`,{body,...options,headers:buildHeaders([{"anthro\
pic-beta":[...betas??[],"user-profiles-2026-09-04,google-managed-data-controls-2026-09-01"].toString(),...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:
void 0},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthropic.user_profiles.providers.google.data_controls.update",options,
{route:"/v1/user_profiles/{user_profile_id}/providers/google/data_controls",attributes:{"anthropic.user_profile.id":userProfileID}})})}}var google_Google=(()=>{
class Google2 extends APIResource{constructor(){super(...arguments),this.dataControls=new data_controls_DataControls(this._client)}}return Google2.DataControls=
data_controls_DataControls,Google2})(),providers_Providers=(()=>{class Providers2 extends APIResource{constructor(){super(...arguments),this.google=new google_Google(
this._client)}}return Providers2.Google=google_Google,Providers2})(),UserProfiles=(()=>{class UserProfiles2 extends APIResource{constructor(){super(...arguments),
this.actionURLs=new ActionURLs(this._client),this.eligibilityLists=new EligibilityLists(this._client),this.providers=new providers_Providers(this._client)}create(params,options){
const{betas,workspace_id,...body}=params;return this._client.post("/v1/user_profiles",{body,...options,headers:buildHeaders([{...betas?.toString()!=null?{"anthr\
opic-beta":betas?.toString()}:void 0,...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(
this._client,"anthropic.user_profiles.create",options,{route:"/v1/user_profiles",createdIDAttribute:"anthropic.user_profile.id"})})}retrieve(userProfileID,params={},options){
const{betas,workspace_id}=params??{};return this._client.get(path`/v1/user_profiles/${userProfileID}`,{...options,headers:buildHeaders([{...betas?.toString()!=null?
{"anthropic-beta":betas?.toString()}:void 0,...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__qualifiers:{beta:"true"},
__span:startAPICallSpan(this._client,"anthropic.user_profiles.retrieve",options,{route:"/v1/user_profiles/{user_profile_id}",attributes:{"anthropic.user_profile\
.id":userProfileID}})})}update(userProfileID,params,options){const{betas,workspace_id,...body}=params;return this._client.post(path`/v1/user_profiles/${userProfileID}`,
{body,...options,headers:buildHeaders([{...betas?.toString()!=null?{"anthropic-beta":betas?.toString()}:void 0,...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:
void 0},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthropic.user_profiles.update",options,{route:"/v1/user_profiles/{u\
ser_profile_id}",attributes:{"anthropic.user_profile.id":userProfileID}})})}list(params={},options){const{betas,workspace_id,...query}=params??{};return this._client.
getAPIList("/v1/user_profiles",PageCursor,{query,...options,headers:buildHeaders([{...betas?.toString()!=null?{"anthropic-beta":betas?.toString()}:void 0,...workspace_id!=
null?{"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthropic.user_profiles\
.list",options,{route:"/v1/user_profiles",queryParams:["enforcement_status","limit","order","order_by","page"]})})}delete(userProfileID,params={},options){const{
betas,workspace_id}=params??{};return this._client.delete(path`/v1/user_profiles/${userProfileID}`,{...options,headers:buildHeaders([{...betas?.toString()!=null?
{"anthropic-beta":betas?.toString()}:void 0,...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__qualifiers:{beta:"true"},
__span:startAPICallSpan(this._client,"anthropic.user_profiles.delete",options,{route:"/v1/user_profiles/{user_profile_id}",attributes:{"anthropic.user_profile.i\
d":userProfileID}})})}createEnrollmentURL(userProfileID,params={},options){const{betas,workspace_id}=params??{};return this._client.post(path`/v1/user_profiles/${userProfileID}/enrollment_url`,
{...options,headers:buildHeaders([{...betas?.toString()!=null?{"anthropic-beta":betas?.toString()}:void 0,...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:
void 0},options?.headers]),__qualifiers:{beta:"true"},__sensitiveProperties:[["url"]],__span:startAPICallSpan(this._client,"anthropic.user_profiles.create_enrol\
lment_url",options,{route:"/v1/user_profiles/{user_profile_id}/enrollment_url",attributes:{"anthropic.user_profile.id":userProfileID}})})}}return UserProfiles2.
ActionURLs=ActionURLs,UserProfiles2.EligibilityLists=EligibilityLists,UserProfiles2.BetaEligibilityListFileRetiredError=BetaEligibilityListFileRetiredError,UserProfiles2.
BetaEligibilityListNotFoundError=BetaEligibilityListNotFoundError,UserProfiles2.Providers=providers_Providers,UserProfiles2})();class credentials_Credentials extends APIResource{create(vaultID,params,options){
const{betas,workspace_id,...body}=params;return this._client.post(path`/v1/vaults/${vaultID}/credentials`,{body,...options,headers:buildHeaders([{"anthropic-bet\
a":[...betas??[],"managed-agents-2026-04-01"].toString(),...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__qualifiers:{
beta:"true"},__sensitiveProperties:[["auth","mcp_server_url"],["auth","refresh","token_endpoint"]],__span:startAPICallSpan(this._client,"anthropic.vaults.creden\
tials.create",options,{route:"/v1/vaults/{vault_id}/credentials",attributes:{"anthropic.vault.id":vaultID},createdIDAttribute:"anthropic.vault.credential.id"})})}retrieve(credentialID,params,options){
const{vault_id,betas,workspace_id}=params;return this._client.get(path`/v1/vaults/${vault_id}/credentials/${credentialID}`,{...options,headers:buildHeaders([{"a\
nthropic-beta":[...betas??[],"managed-agents-2026-04-01"].toString(),...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__qualifiers:{
beta:"true"},__sensitiveProperties:[["auth","mcp_server_url"],["auth","refresh","token_endpoint"]],__span:startAPICallSpan(this._client,"anthropic.vaults.creden\
tials.retrieve",options,{route:"/v1/vaults/{vault_id}/credentials/{credential_id}",attributes:{"anthropic.vault.id":vault_id,"anthropic.vault.credential.id":credentialID}})})}update(credentialID,params,options){
const{vault_id,betas,workspace_id,...body}=params;return this._client.post(path`/v1/vaults/${vault_id}/credentials/${credentialID}`,{body,...options,headers:buildHeaders(
[{"anthropic-beta":[...betas??[],"managed-agents-2026-04-01"].toString(),...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),
__qualifiers:{beta:"true"},__sensitiveProperties:[["auth","mcp_server_url"],["auth","refresh","token_endpoint"]],__span:startAPICallSpan(this._client,"anthropic\
.vaults.credentials.update",options,{route:"/v1/vaults/{vault_id}/credentials/{credential_id}",attributes:{"anthropic.vault.id":vault_id,"anthropic.vault.creden\
tial.id":credentialID}})})}list(vaultID,params={},options){const{betas,workspace_id,...query}=params??{};return this._client.getAPIList(path`/v1/vaults/${vaultID}/credentials`,
PageCursor,{query,...options,headers:buildHeaders([{"anthropic-beta":[...betas??[],"managed-agents-2026-04-01"].toString(),...workspace_id!=null?{"anthropic-wor\
kspace-id":workspace_id}:void 0},options?.headers]),__qualifiers:{beta:"true"},__sensitiveProperties:[["data","auth","mcp_server_url"],["data","auth","refresh",
"token_endpoint"]],__span:startAPICallSpan(this._client,"anthropic.vaults.credentials.list",options,{route:"/v1/vaults/{vault_id}/credentials",queryParams:["inc\
lude_archived","limit","page"],attributes:{"anthropic.vault.id":vaultID}})})}delete(credentialID,params,options){const{vault_id,betas,workspace_id}=params;return this.
_client.delete(path`/v1/vaults/${vault_id}/credentials/${credentialID}`,{...options,headers:buildHeaders([{"anthropic-beta":[...betas??[],"managed-agents-2026-0\
4-01"].toString(),...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(this.
_client,"anthropic.vaults.credentials.delete",options,{route:"/v1/vaults/{vault_id}/credentials/{credential_id}",attributes:{"anthropic.vault.id":vault_id,"anth\
ropic.vault.credential.id":credentialID}})})}archive(credentialID,params,options){const{vault_id,betas,workspace_id}=params;return this._client.post(path`/v1/vaults/${vault_id}/credentials/${credentialID}/archive`,
{...options,headers:buildHeaders([{"anthropic-beta":[...betas??[],"managed-agents-2026-04-01"].toString(),...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:
void 0},options?.headers]),__qualifiers:{beta:"true"},__sensitiveProperties:[["auth","mcp_server_url"],["auth","refresh","token_endpoint"]],__span:startAPICallSpan(
this._client,"anthropic.vaults.credentials.archive",options,{route:"/v1/vaults/{vault_id}/credentials/{credential_id}/archive",attributes:{"anthropic.vault.id":vault_id,
"anthropic.vault.credential.id":credentialID}})})}mcpOAuthValidate(credentialID,params,options){const{vault_id,betas,workspace_id}=params;return this._client.post(
path`/v1/vaults/${vault_id}/credentials/${credentialID}/mcp_oauth_validate`,{...options,headers:buildHeaders([{"anthropic-beta":[...betas??[],"managed-agents-20\
26-04-01"].toString(),...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(
this._client,"anthropic.vaults.credentials.mcp_oauth_validate",options,{route:"/v1/vaults/{vault_id}/credentials/{credential_id}/mcp_oauth_validate",attributes:{
"anthropic.vault.id":vault_id,"anthropic.vault.credential.id":credentialID}})})}}var Vaults=(()=>{class Vaults2 extends APIResource{constructor(){super(...arguments),
this.credentials=new credentials_Credentials(this._client)}create(params,options){const{betas,workspace_id,...body}=params;return this._client.post("/v1/vaults",
{body,...options,headers:buildHeaders([{"anthropic-beta":[...betas??[],"managed-agents-2026-04-01"].toString(),...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:
void 0},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthropic.vaults.create",options,{route:"/v1/vaults",createdIDAttribute:"\
anthropic.vault.id"})})}retrieve(vaultID,params={},options){const{betas,workspace_id}=params??{};return this._client.get(path`/v1/vaults/${vaultID}`,{...options,
headers:buildHeaders([{"anthropic-beta":[...betas??[],"managed-agents-2026-04-01"].toString(),...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:void 0},
options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthropic.vaults.retrieve",options,{route:"/v1/vaults/{vault_id}",attributes:{
"anthropic.vault.id":vaultID}})})}update(vaultID,params,options){const{betas,workspace_id,...body}=params;return this._client.post(path`/v1/vaults/${vaultID}`,{
body,...options,headers:buildHeaders([{"anthropic-beta":[...betas??[],"managed-agents-2026-04-01"].toString(),...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:
void 0},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthropic.vaults.update",options,{route:"/v1/vaults/{vault_id}",attributes:{
"anthropic.vault.id":vaultID}})})}list(params={},options){const{betas,workspace_id,...query}=params??{};return this._client.getAPIList("/v1/vaults",PageCursor,{
query,...options,headers:buildHeaders([{"anthropic-beta":[...betas??[],"managed-agents-2026-04-01"].toString(),...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:
void 0},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthropic.vaults.list",options,{route:"/v1/vaults",queryParams:["inc\
lude_archived","limit","page"]})})}delete(vaultID,params={},options){const{betas,workspace_id}=params??{};return this._client.delete(path`/v1/vaults/${vaultID}`,
{...options,headers:buildHeaders([{"anthropic-beta":[...betas??[],"managed-agents-2026-04-01"].toString(),...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:
void 0},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthropic.vaults.delete",options,{route:"/v1/vaults/{vault_id}",attributes:{
"anthropic.vault.id":vaultID}})})}archive(vaultID,params={},options){const{betas,workspace_id}=params??{};return this._client.post(path`/v1/vaults/${vaultID}/archive`,
{...options,headers:buildHeaders([{"anthropic-beta":[...betas??[],"managed-agents-2026-04-01"].toString(),...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:
void 0},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthropic.vaults.archive",options,{route:"/v1/vaults/{vault_id}/arch\
ive",attributes:{"anthropic.vault.id":vaultID}})})}}return Vaults2.Credentials=credentials_Credentials,Vaults2})(),BetaCMEKNotRuledOutError=(()=>{class BetaCMEKNotRuledOutError2 extends core_error.
v7{}return BetaCMEKNotRuledOutError2._errorName="BetaCMEKNotRuledOutError",BetaCMEKNotRuledOutError2})(),BetaCMEKOperationUnsupportedError=(()=>{class BetaCMEKOperationUnsupportedError2 extends core_error.
v7{}return BetaCMEKOperationUnsupportedError2._errorName="BetaCMEKOperationUnsupportedError",BetaCMEKOperationUnsupportedError2})(),BetaCredentialAuthRequiredError=(()=>{
class BetaCredentialAuthRequiredError2 extends core_error.v7{}return BetaCredentialAuthRequiredError2._errorName="BetaCredentialAuthRequiredError",BetaCredentialAuthRequiredError2})(),
BetaCredentialHostNotAllowedError=(()=>{class BetaCredentialHostNotAllowedError2 extends core_error.v7{}return BetaCredentialHostNotAllowedError2._errorName="Be\
taCredentialHostNotAllowedError",BetaCredentialHostNotAllowedError2})(),BetaCredentialHostRestrictedError=(()=>{class BetaCredentialHostRestrictedError2 extends core_error.
v7{}return BetaCredentialHostRestrictedError2._errorName="BetaCredentialHostRestrictedError",BetaCredentialHostRestrictedError2})(),BetaCredentialLimitExceededError=(()=>{
class BetaCredentialLimitExceededError2 extends core_error.v7{}return BetaCredentialLimitExceededError2._errorName="BetaCredentialLimitExceededError",BetaCredentialLimitExceededError2})(),
BetaCredentialReadOnlyError=(()=>{class BetaCredentialReadOnlyError2 extends core_error.v7{}return BetaCredentialReadOnlyError2._errorName="BetaCredentialReadOn\
lyError",BetaCredentialReadOnlyError2})(),BetaExternalKeyNotFoundError=(()=>{class BetaExternalKeyNotFoundError2 extends core_error.v7{}return BetaExternalKeyNotFoundError2.
_errorName="BetaExternalKeyNotFoundError",BetaExternalKeyNotFoundError2})(),BetaExternalKeyProviderMismatchError=(()=>{class BetaExternalKeyProviderMismatchError2 extends core_error.
v7{}return BetaExternalKeyProviderMismatchError2._errorName="BetaExternalKeyProviderMismatchError",BetaExternalKeyProviderMismatchError2})(),BetaGCPProjectNotVerifiedError=(()=>{
class BetaGCPProjectNotVerifiedError2 extends core_error.v7{}return BetaGCPProjectNotVerifiedError2._errorName="BetaGCPProjectNotVerifiedError",BetaGCPProjectNotVerifiedError2})(),
BetaMCPServerNameInvalidError=(()=>{class BetaMCPServerNameInvalidError2 extends core_error.v7{}return BetaMCPServerNameInvalidError2._errorName="BetaMCPServerN\
ameInvalidError",BetaMCPServerNameInvalidError2})(),BetaOrganizationNotEnrolledInBetaError=(()=>{class BetaOrganizationNotEnrolledInBetaError2 extends core_error.
v7{}return BetaOrganizationNotEnrolledInBetaError2._errorName="BetaOrganizationNotEnrolledInBetaError",BetaOrganizationNotEnrolledInBetaError2})(),BetaRegionNotSupportedError=(()=>{
class BetaRegionNotSupportedError2 extends core_error.v7{}return BetaRegionNotSupportedError2._errorName="BetaRegionNotSupportedError",BetaRegionNotSupportedError2})(),
BetaRequestBodyTimeoutError=(()=>{class BetaRequestBodyTimeoutError2 extends core_error.v7{}return BetaRequestBodyTimeoutError2._errorName="BetaRequestBodyTimeo\
utError",BetaRequestBodyTimeoutError2})(),BetaStorageNotApprovedError=(()=>{class BetaStorageNotApprovedError2 extends core_error.v7{}return BetaStorageNotApprovedError2.
_errorName="BetaStorageNotApprovedError",BetaStorageNotApprovedError2})(),BetaIPNotInAllowedRangeError=(()=>{class BetaIPNotInAllowedRangeError2 extends core_error.
Ll{}return BetaIPNotInAllowedRangeError2._errorName="BetaIPNotInAllowedRangeError",BetaIPNotInAllowedRangeError2})(),BetaOrganizationMCPServersDisabledError=(()=>{
class BetaOrganizationMCPServersDisabledError2 extends core_error.Ll{}return BetaOrganizationMCPServersDisabledError2._errorName="BetaOrganizationMCPServersDisa\
bledError",BetaOrganizationMCPServersDisabledError2})(),BetaRemoteSessionsNotEnabledError=(()=>{class BetaRemoteSessionsNotEnabledError2 extends core_error.Ll{}
return BetaRemoteSessionsNotEnabledError2._errorName="BetaRemoteSessionsNotEnabledError",BetaRemoteSessionsNotEnabledError2})(),BetaCredentialAlreadyExistsError=(()=>{
class BetaCredentialAlreadyExistsError2 extends core_error.fK{}return BetaCredentialAlreadyExistsError2._errorName="BetaCredentialAlreadyExistsError",BetaCredentialAlreadyExistsError2})(),
BetaCredentialHostInUseError=(()=>{class BetaCredentialHostInUseError2 extends core_error.fK{}return BetaCredentialHostInUseError2._errorName="BetaCredentialHos\
tInUseError",BetaCredentialHostInUseError2})(),BetaGCPProjectControlledByAnotherOrganizationError=(()=>{class BetaGCPProjectControlledByAnotherOrganizationError2 extends core_error.
fK{}return BetaGCPProjectControlledByAnotherOrganizationError2._errorName="BetaGCPProjectControlledByAnotherOrganizationError",BetaGCPProjectControlledByAnotherOrganizationError2})(),
BetaStorageInUseError=(()=>{class BetaStorageInUseError2 extends core_error.fK{}return BetaStorageInUseError2._errorName="BetaStorageInUseError",BetaStorageInUseError2})(),
Beta=(()=>{class Beta2 extends APIResource{constructor(){super(...arguments),this.models=new Models(this._client),this.messages=new Messages(this._client),this.
agents=new Agents(this._client),this.environments=new Environments(this._client),this.sessions=new Sessions(this._client),this.deployments=new Deployments(this.
_client),this.deploymentRuns=new DeploymentRuns(this._client),this.vaults=new Vaults(this._client),this.memoryStores=new MemoryStores(this._client),this.files=new files_Files(
this._client),this.skills=new skills_Skills(this._client),this.webhooks=new Webhooks(this._client),this.userProfiles=new UserProfiles(this._client),this.dreams=
new Dreams(this._client),this.tunnels=new Tunnels(this._client),this.compliance=new Compliance(this._client),this.organization=new Organization(this._client)}}return Beta2.
BetaCMEKNotRuledOutError=BetaCMEKNotRuledOutError,Beta2.BetaCMEKOperationUnsupportedError=BetaCMEKOperationUnsupportedError,Beta2.BetaCredentialAuthRequiredError=
BetaCredentialAuthRequiredError,Beta2.BetaCredentialHostNotAllowedError=BetaCredentialHostNotAllowedError,Beta2.BetaCredentialHostRestrictedError=BetaCredentialHostRestrictedError,
Beta2.BetaCredentialLimitExceededError=BetaCredentialLimitExceededError,Beta2.BetaCredentialReadOnlyError=BetaCredentialReadOnlyError,Beta2.BetaExternalKeyNotFoundError=
BetaExternalKeyNotFoundError,Beta2.BetaExternalKeyProviderMismatchError=BetaExternalKeyProviderMismatchError,Beta2.BetaGCPProjectNotVerifiedError=BetaGCPProjectNotVerifiedError,
Beta2.BetaMCPServerNameInvalidError=BetaMCPServerNameInvalidError,Beta2.BetaOrganizationNotEnrolledInBetaError=BetaOrganizationNotEnrolledInBetaError,Beta2.BetaRegionNotSupportedError=
BetaRegionNotSupportedError,Beta2.BetaRequestBodyTimeoutError=BetaRequestBodyTimeoutError,Beta2.BetaStorageNotApprovedError=BetaStorageNotApprovedError,Beta2.BetaIPNotInAllowedRangeError=
BetaIPNotInAllowedRangeError,Beta2.BetaOrganizationMCPServersDisabledError=BetaOrganizationMCPServersDisabledError,Beta2.BetaRemoteSessionsNotEnabledError=BetaRemoteSessionsNotEnabledError,
Beta2.BetaCredentialAlreadyExistsError=BetaCredentialAlreadyExistsError,Beta2.BetaCredentialHostInUseError=BetaCredentialHostInUseError,Beta2.BetaGCPProjectControlledByAnotherOrganizationError=
BetaGCPProjectControlledByAnotherOrganizationError,Beta2.BetaStorageInUseError=BetaStorageInUseError,Beta2.Models=Models,Beta2.Messages=Messages,Beta2.BetaResumptionRequestChangedError=
BetaResumptionRequestChangedError,Beta2.BetaResumptionTokenInvalidError=BetaResumptionTokenInvalidError,Beta2.BetaResumptionTokenRequiredError=BetaResumptionTokenRequiredError,
Beta2.BetaResumptionTokenUnusableError=BetaResumptionTokenUnusableError,Beta2.BetaResumptionTokenCheckUnavailableError=BetaResumptionTokenCheckUnavailableError,
Beta2.Agents=Agents,Beta2.Environments=Environments,Beta2.BetaEnvironmentArchivedError=BetaEnvironmentArchivedError,Beta2.BetaInvalidConfigTypeChangeError=BetaInvalidConfigTypeChangeError,
Beta2.BetaInvalidMetadataError=BetaInvalidMetadataError,Beta2.BetaEnvironmentCreateDisabledError=BetaEnvironmentCreateDisabledError,Beta2.BetaEnvironmentUpdateDisabledError=
BetaEnvironmentUpdateDisabledError,Beta2.BetaEnvironmentNotFoundError=BetaEnvironmentNotFoundError,Beta2.Sessions=Sessions,Beta2.Deployments=Deployments,Beta2.DeploymentRuns=
DeploymentRuns,Beta2.Vaults=Vaults,Beta2.MemoryStores=MemoryStores,Beta2.Files=files_Files,Beta2.Skills=skills_Skills,Beta2.Webhooks=Webhooks,Beta2.UserProfiles=
UserProfiles,Beta2.Dreams=Dreams,Beta2.Tunnels=Tunnels,Beta2.Compliance=Compliance,Beta2.Organization=Organization,Beta2.BetaApprovalRequiredError=BetaApprovalRequiredError,
Beta2.BetaHumanReviewNotAvailableError=BetaHumanReviewNotAvailableError,Beta2.BetaInvalidTagValueError=BetaInvalidTagValueError,Beta2.BetaLegalAttestationRequiredError=
BetaLegalAttestationRequiredError,Beta2.BetaOrganizationNotEligibleError=BetaOrganizationNotEligibleError,Beta2.BetaReportPageTooLargeError=BetaReportPageTooLargeError,
Beta2.BetaTooManyReportGroupsError=BetaTooManyReportGroupsError,Beta2.BetaAuthorizationCheckUnavailableError=BetaAuthorizationCheckUnavailableError,Beta2})();function messages_request_messagesCreateHeaders(params,options){
const{user_profile_id,workspace_id,tools,messages}=params;return buildHeaders([{...user_profile_id!=null?{"anthropic-user-profile-id":user_profile_id}:void 0,...workspace_id!=
null?{"anthropic-workspace-id":workspace_id}:void 0},stainlessHelperHeader(tools,messages),options?.headers])}function messages_request_startMessagesStreamSpan(client,body,options){
if(!client._tracer)return;const headers=messages_request_messagesCreateHeaders(body,options);return startAPICallSpan(client,"anthropic.messages.create",options,
messagesCreateSpanSettings(client,{body,headers,stream:!0}))}function parser_getOutputFormat(params){return params?.output_config?.format}function maybeParseMessage(message,params,opts){
const outputFormat=parser_getOutputFormat(params);return!params||!("parse"in(outputFormat??{}))?{...message,content:message.content.map(block=>block.type==="tex\
t"?Object.defineProperty({...block},"parsed_output",{value:null,enumerable:!1}):block),parsed_output:null}:parseMessage(message,params,opts)}function parseMessage(message,params,opts){
let firstParsedOutput=null;const content=message.content.map(block=>{if(block.type==="text"){const parsedOutput=parseOutputFormat(params,block.text);return firstParsedOutput===
null&&(firstParsedOutput=parsedOutput),Object.defineProperty({...block},"parsed_output",{value:parsedOutput,enumerable:!1})}return block});return{...message,content,
parsed_output:firstParsedOutput}}function parseOutputFormat(params,content){const outputFormat=parser_getOutputFormat(params);if(outputFormat?.type!=="json_sche\
ma")return null;try{return"parse"in outputFormat?outputFormat.parse(content):JSON.parse(content)}catch(error){throw new core_error.pJ(`Failed to parse structure\
d output: ${error}`)}}var _MessageStream_instances,_MessageStream_currentMessageSnapshot,_MessageStream_params,_MessageStream_connectedPromise,_MessageStream_resolveConnectedPromise,
_MessageStream_rejectConnectedPromise,_MessageStream_endPromise,_MessageStream_resolveEndPromise,_MessageStream_rejectEndPromise,_MessageStream_listeners,_MessageStream_ended,
_MessageStream_errored,_MessageStream_aborted,_MessageStream_catchingPromiseCreated,_MessageStream_response,_MessageStream_request_id,_MessageStream_workspace_id,
_MessageStream_logger,_MessageStream_client,_MessageStream_span,_MessageStream_getFinalMessage,_MessageStream_getFinalText,_MessageStream_handleError,_MessageStream_beginRequest,
_MessageStream_addStreamEvent,_MessageStream_endRequest,_MessageStream_accumulateMessage;function MessageStream_tracksToolInput(content){return content.type==="\
tool_use"||content.type==="server_tool_use"}var MessageStream=(()=>{class MessageStream2{constructor(params,opts){_MessageStream_instances.add(this),this.messages=
[],this.receivedMessages=[],_MessageStream_currentMessageSnapshot.set(this,void 0),_MessageStream_params.set(this,null),this.controller=new AbortController,_MessageStream_connectedPromise.
set(this,void 0),_MessageStream_resolveConnectedPromise.set(this,()=>{}),_MessageStream_rejectConnectedPromise.set(this,()=>{}),_MessageStream_endPromise.set(this,
void 0),_MessageStream_resolveEndPromise.set(this,()=>{}),_MessageStream_rejectEndPromise.set(this,()=>{}),_MessageStream_listeners.set(this,{}),_MessageStream_ended.
set(this,!1),_MessageStream_errored.set(this,!1),_MessageStream_aborted.set(this,!1),_MessageStream_catchingPromiseCreated.set(this,!1),_MessageStream_response.
set(this,void 0),_MessageStream_request_id.set(this,void 0),_MessageStream_workspace_id.set(this,void 0),_MessageStream_logger.set(this,void 0),_MessageStream_client.
set(this,void 0),_MessageStream_span.set(this,void 0),_MessageStream_handleError.set(this,error=>{if((0,tslib.G)(this,_MessageStream_errored,!0,"f"),(0,tslib.g)(
this,_MessageStream_span,"f")&&((0,tslib.g)(this,_MessageStream_span,"f").streamed=void 0),(0,errors.zf)(error)&&(error=new core_error.cH),error instanceof core_error.
cH)return(0,tslib.G)(this,_MessageStream_aborted,!0,"f"),this._emit("abort",error);if(error instanceof core_error.pJ)return this._emit("error",error);if(error instanceof
Error){const anthropicError=new core_error.pJ(error.message);return anthropicError.cause=error,this._emit("error",anthropicError)}return this._emit("error",new core_error.
pJ(String(error)))}),(0,tslib.G)(this,_MessageStream_connectedPromise,new Promise((resolve,reject)=>{(0,tslib.G)(this,_MessageStream_resolveConnectedPromise,resolve,
"f"),(0,tslib.G)(this,_MessageStream_rejectConnectedPromise,reject,"f")}),"f"),(0,tslib.G)(this,_MessageStream_endPromise,new Promise((resolve,reject)=>{(0,tslib.
G)(this,_MessageStream_resolveEndPromise,resolve,"f"),(0,tslib.G)(this,_MessageStream_rejectEndPromise,reject,"f")}),"f"),(0,tslib.g)(this,_MessageStream_connectedPromise,
"f").catch(()=>{}),(0,tslib.g)(this,_MessageStream_endPromise,"f").catch(()=>{}),(0,tslib.G)(this,_MessageStream_params,params,"f"),(0,tslib.G)(this,_MessageStream_logger,
opts?.logger??console,"f"),(0,tslib.G)(this,_MessageStream_client,opts?.client,"f")}get response(){return(0,tslib.g)(this,_MessageStream_response,"f")}get request_id(){
return(0,tslib.g)(this,_MessageStream_request_id,"f")}get workspace_id(){return(0,tslib.g)(this,_MessageStream_workspace_id,"f")}async withResponse(){(0,tslib.G)(
this,_MessageStream_catchingPromiseCreated,!0,"f");const response=await(0,tslib.g)(this,_MessageStream_connectedPromise,"f");if(!response)throw new Error("Could\
 not resolve a `Response` object");return{data:this,response,request_id:response.headers.get("request-id"),workspace_id:response.headers.get("anthropic-workspac\
e-id")}}static fromReadableStream(stream){const runner=new MessageStream2(null);return runner._run(()=>runner._fromReadableStream(stream)),runner}static createMessage(messages,params,options,{
logger,client}={}){const runner=new MessageStream2(params,{logger,client});for(const message of params.messages)runner._addMessageParam(message);return(0,tslib.
G)(runner,_MessageStream_params,{...params,stream:!0},"f"),runner._run(()=>runner._createMessage(messages,{...params,stream:!0},{...options,headers:{...options?.
headers,[STAINLESS_HELPER_METHOD_HEADER]:"stream"}})),runner}_run(executor){executor().then(()=>{this._emitFinal(),this._emit("end")},(0,tslib.g)(this,_MessageStream_handleError,
"f"))}_addMessageParam(message){this.messages.push(message)}_addMessage(message,emit2=!0){this.receivedMessages.push(message),emit2&&this._emit("message",message)}async _createMessage(messages,params,options){
const signal=options?.signal;let abortHandler;signal&&(signal.aborted&&this.controller.abort(),abortHandler=this.controller.abort.bind(this.controller),signal.addEventListener(
"abort",abortHandler));try{(0,tslib.g)(this,_MessageStream_instances,"m",_MessageStream_beginRequest).call(this),(0,tslib.G)(this,_MessageStream_span,options?.__span??
((0,tslib.g)(this,_MessageStream_client,"f")&&messages_request_startMessagesStreamSpan((0,tslib.g)(this,_MessageStream_client,"f"),params,options)),"f");const{response,
data:stream}=await messages.create({...params,stream:!0},{...options,__span:(0,tslib.g)(this,_MessageStream_span,"f"),signal:this.controller.signal}).withResponse();
try{this._connected(response)}catch(error){throw(0,tslib.g)(this,_MessageStream_span,"f")&&((0,tslib.g)(this,_MessageStream_span,"f").failure=error),stream.controller.
abort(),error}for await(const event of stream)try{(0,tslib.g)(this,_MessageStream_instances,"m",_MessageStream_addStreamEvent).call(this,event)}catch(error){throw(0,tslib.
g)(this,_MessageStream_span,"f")&&((0,tslib.g)(this,_MessageStream_span,"f").failure=error),error}if(stream.controller.signal?.aborted)throw new core_error.cH;(0,tslib.
g)(this,_MessageStream_instances,"m",_MessageStream_endRequest).call(this)}finally{signal&&abortHandler&&signal.removeEventListener("abort",abortHandler)}}_connected(response){
this.ended||((0,tslib.G)(this,_MessageStream_response,response,"f"),(0,tslib.G)(this,_MessageStream_request_id,response?.headers.get("request-id"),"f"),(0,tslib.
G)(this,_MessageStream_workspace_id,response?.headers.get("anthropic-workspace-id"),"f"),(0,tslib.g)(this,_MessageStream_resolveConnectedPromise,"f").call(this,
response),this._emit("connect"))}get ended(){return(0,tslib.g)(this,_MessageStream_ended,"f")}get errored(){return(0,tslib.g)(this,_MessageStream_errored,"f")}get aborted(){
return(0,tslib.g)(this,_MessageStream_aborted,"f")}abort(){this.controller.abort()}on(event,listener){return((0,tslib.g)(this,_MessageStream_listeners,"f")[event]||
((0,tslib.g)(this,_MessageStream_listeners,"f")[event]=[])).push({listener}),this}off(event,listener){const listeners=(0,tslib.g)(this,_MessageStream_listeners,
"f")[event];if(!listeners)return this;const index=listeners.findIndex(l=>l.listener===listener);return index>=0&&listeners.splice(index,1),this}once(event,listener){
return((0,tslib.g)(this,_MessageStream_listeners,"f")[event]||((0,tslib.g)(this,_MessageStream_listeners,"f")[event]=[])).push({listener,once:!0}),this}emitted(event){
return new Promise((resolve,reject)=>{(0,tslib.G)(this,_MessageStream_catchingPromiseCreated,!0,"f"),event!=="error"&&this.once("error",reject),this.once(event,
resolve)})}async done(){(0,tslib.G)(this,_MessageStream_catchingPromiseCreated,!0,"f"),await(0,tslib.g)(this,_MessageStream_endPromise,"f")}get currentMessage(){
return(0,tslib.g)(this,_MessageStream_currentMessageSnapshot,"f")}async finalMessage(){return await this.done(),(0,tslib.g)(this,_MessageStream_instances,"m",_MessageStream_getFinalMessage).
call(this)}async finalText(){return await this.done(),(0,tslib.g)(this,_MessageStream_instances,"m",_MessageStream_getFinalText).call(this)}_emit(event,...args){
if((0,tslib.g)(this,_MessageStream_ended,"f"))return;event==="end"&&((0,tslib.G)(this,_MessageStream_ended,!0,"f"),(0,tslib.g)(this,_MessageStream_resolveEndPromise,
"f").call(this));const listeners=(0,tslib.g)(this,_MessageStream_listeners,"f")[event];if(listeners&&((0,tslib.g)(this,_MessageStream_listeners,"f")[event]=listeners.
filter(l=>!l.once),listeners.forEach(({listener})=>listener(...args))),event==="abort"){const error=args[0];!(0,tslib.g)(this,_MessageStream_catchingPromiseCreated,
"f")&&!listeners?.length&&Promise.reject(error),(0,tslib.g)(this,_MessageStream_rejectConnectedPromise,"f").call(this,error),(0,tslib.g)(this,_MessageStream_rejectEndPromise,
"f").call(this,error),this._emit("end");return}if(event==="error"){const error=args[0];!(0,tslib.g)(this,_MessageStream_catchingPromiseCreated,"f")&&!listeners?.
length&&Promise.reject(error),(0,tslib.g)(this,_MessageStream_rejectConnectedPromise,"f").call(this,error),(0,tslib.g)(this,_MessageStream_rejectEndPromise,"f").
call(this,error),this._emit("end")}}_emitFinal(){this.receivedMessages.at(-1)&&this._emit("finalMessage",(0,tslib.g)(this,_MessageStream_instances,"m",_MessageStream_getFinalMessage).
call(this))}async _fromReadableStream(readableStream,options){const signal=options?.signal;let abortHandler;signal&&(signal.aborted&&this.controller.abort(),abortHandler=
this.controller.abort.bind(this.controller),signal.addEventListener("abort",abortHandler));try{(0,tslib.g)(this,_MessageStream_instances,"m",_MessageStream_beginRequest).
call(this),this._connected(null);const stream=Stream.fromReadableStream(readableStream,this.controller);for await(const event of stream)(0,tslib.g)(this,_MessageStream_instances,
"m",_MessageStream_addStreamEvent).call(this,event);if(stream.controller.signal?.aborted)throw new core_error.cH;(0,tslib.g)(this,_MessageStream_instances,"m",_MessageStream_endRequest).
call(this)}finally{signal&&abortHandler&&signal.removeEventListener("abort",abortHandler)}}[(_MessageStream_currentMessageSnapshot=new WeakMap,_MessageStream_params=
new WeakMap,_MessageStream_connectedPromise=new WeakMap,_MessageStream_resolveConnectedPromise=new WeakMap,_MessageStream_rejectConnectedPromise=new WeakMap,_MessageStream_endPromise=
new WeakMap,_MessageStream_resolveEndPromise=new WeakMap,_MessageStream_rejectEndPromise=new WeakMap,_MessageStream_listeners=new WeakMap,_MessageStream_ended=new WeakMap,
_MessageStream_errored=new WeakMap,_MessageStream_aborted=new WeakMap,_MessageStream_catchingPromiseCreated=new WeakMap,_MessageStream_response=new WeakMap,_MessageStream_request_id=
new WeakMap,_MessageStream_workspace_id=new WeakMap,_MessageStream_logger=new WeakMap,_MessageStream_client=new WeakMap,_MessageStream_span=new WeakMap,_MessageStream_handleError=
new WeakMap,_MessageStream_instances=new WeakSet,_MessageStream_getFinalMessage=function(){if(this.receivedMessages.length===0)throw new core_error.pJ("stream e\
nded without producing a Message with role=assistant");return this.receivedMessages.at(-1)},_MessageStream_getFinalText=function(){if(this.receivedMessages.length===
0)throw new core_error.pJ("stream ended without producing a Message with role=assistant");const textBlocks=this.receivedMessages.at(-1).content.filter(block=>block.
type==="text").map(block=>block.text);if(textBlocks.length===0)throw new core_error.pJ("stream ended without producing a content block with type=text");return textBlocks.
join(" ")},_MessageStream_beginRequest=function(){this.ended||(0,tslib.G)(this,_MessageStream_currentMessageSnapshot,void 0,"f")},_MessageStream_addStreamEvent=
function(event){if(this.ended)return;const messageSnapshot=(0,tslib.g)(this,_MessageStream_instances,"m",_MessageStream_accumulateMessage).call(this,event);if(this.
_emit("_rawEvent",event),!!messageSnapshot)switch(this._emit("streamEvent",event,messageSnapshot),event.type){case"content_block_delta":{const content=messageSnapshot.
content.at(-1);switch(event.delta.type){case"text_delta":{content.type==="text"&&this._emit("text",event.delta.text,content.text||"");break}case"citations_delta":{
content.type==="text"&&this._emit("citation",event.delta.citation,content.citations??[]);break}case"input_json_delta":{MessageStream_tracksToolInput(content)&&(0,tslib.
g)(this,_MessageStream_listeners,"f").inputJson?.length&&this._emit("inputJson",event.delta.partial_json,content.input);break}case"thinking_delta":{content.type===
"thinking"&&this._emit("thinking",event.delta.thinking,content.thinking);break}case"signature_delta":{content.type==="thinking"&&this._emit("signature",content.
signature);break}default:(0,utils_values.f2)(event.delta)}break}case"message_stop":{(0,tslib.g)(this,_MessageStream_client,"f")&&(0,tslib.g)(this,_MessageStream_span,
"f")&&(0,tslib.g)(this,_MessageStream_params,"f")&&recordStreamedMessageContent((0,tslib.g)(this,_MessageStream_client,"f"),(0,tslib.g)(this,_MessageStream_span,
"f"),(0,tslib.g)(this,_MessageStream_params,"f"),messageSnapshot),this._addMessageParam(messageSnapshot),this._addMessage(maybeParseMessage(messageSnapshot,(0,tslib.
g)(this,_MessageStream_params,"f"),{logger:(0,tslib.g)(this,_MessageStream_logger,"f")}),!0);break}case"content_block_stop":{this._emit("contentBlock",messageSnapshot.
content.at(-1));break}case"message_start":{(0,tslib.G)(this,_MessageStream_currentMessageSnapshot,messageSnapshot,"f"),(0,tslib.g)(this,_MessageStream_span,"f")&&
(0,tslib.g)(this,_MessageStream_params,"f")&&((0,tslib.g)(this,_MessageStream_span,"f").streamed={body:(0,tslib.g)(this,_MessageStream_params,"f"),message:messageSnapshot});
break}case"content_block_start":case"message_delta":break}},_MessageStream_endRequest=function(){if(this.ended)throw new core_error.pJ("stream has ended, this s\
houldn't happen");const snapshot=(0,tslib.g)(this,_MessageStream_currentMessageSnapshot,"f");if(!snapshot)throw new core_error.pJ("request ended without sending\
 any chunks");return(0,tslib.G)(this,_MessageStream_currentMessageSnapshot,void 0,"f"),maybeParseMessage(snapshot,(0,tslib.g)(this,_MessageStream_params,"f"),{logger:(0,tslib.
g)(this,_MessageStream_logger,"f")})},_MessageStream_accumulateMessage=function(event){let snapshot=(0,tslib.g)(this,_MessageStream_currentMessageSnapshot,"f");
if(event.type==="message_start"){if(snapshot)throw new core_error.pJ(`Unexpected event order, got ${event.type} before receiving "message_stop"`);return event.message}
if(snapshot)switch(event.type){case"message_stop":return snapshot;case"message_delta":return snapshot.stop_reason=event.delta.stop_reason,snapshot.stop_sequence=
event.delta.stop_sequence,snapshot.stop_details=event.delta.stop_details,snapshot.usage.output_tokens=event.usage.output_tokens,event.delta.container!=null&&(snapshot.
container=event.delta.container),event.usage.input_tokens!=null&&(snapshot.usage.input_tokens=event.usage.input_tokens),event.usage.cache_creation_input_tokens!=
null&&(snapshot.usage.cache_creation_input_tokens=event.usage.cache_creation_input_tokens),event.usage.cache_read_input_tokens!=null&&(snapshot.usage.cache_read_input_tokens=
event.usage.cache_read_input_tokens),event.usage.server_tool_use!=null&&(snapshot.usage.server_tool_use=event.usage.server_tool_use),event.usage.output_tokens_details!=
null&&(snapshot.usage.output_tokens_details=event.usage.output_tokens_details),snapshot;case"content_block_start":return snapshot.content.push({...event.content_block}),
snapshot;case"content_block_delta":{const snapshotContent=snapshot.content.at(event.index);switch(event.delta.type){case"text_delta":{snapshotContent?.type==="t\
ext"&&(snapshot.content[event.index]={...snapshotContent,text:(snapshotContent.text||"")+event.delta.text});break}case"citations_delta":{snapshotContent?.type===
"text"&&(snapshot.content[event.index]={...snapshotContent,citations:[...snapshotContent.citations??[],event.delta.citation]});break}case"input_json_delta":{if(snapshotContent&&
MessageStream_tracksToolInput(snapshotContent)){const jsonBuf=(snapshotContent[JSON_BUF_PROPERTY]||"")+event.delta.partial_json;snapshot.content[event.index]=withLazyInput(
snapshotContent,jsonBuf)}break}case"thinking_delta":{snapshotContent?.type==="thinking"&&(snapshot.content[event.index]={...snapshotContent,thinking:snapshotContent.
thinking+event.delta.thinking});break}case"signature_delta":{snapshotContent?.type==="thinking"&&(snapshot.content[event.index]={...snapshotContent,signature:event.
delta.signature});break}default:(0,utils_values.f2)(event.delta)}return snapshot}case"content_block_stop":{const snapshotContent=snapshot.content.at(event.index);
return snapshotContent&&MessageStream_tracksToolInput(snapshotContent)&&JSON_BUF_PROPERTY in snapshotContent&&Object.defineProperty(snapshotContent,"input",{value:snapshotContent.
input,enumerable:!0,configurable:!0,writable:!0}),snapshot}default:return snapshot}},Symbol.asyncIterator)](){const pushQueue=[],readQueue=[];let done=!1,pendingError;
return this.on("_rawEvent",event=>{const reader=readQueue.shift();reader?reader.resolve(event):pushQueue.push(event)}),this.on("end",()=>{done=!0;for(const reader of readQueue)
reader.resolve(void 0);readQueue.length=0}),this.on("abort",err=>{done=!0;for(const reader of readQueue)reader.reject(err);readQueue.length=0}),this.on("error",
err=>{done=!0,readQueue.length||(pendingError=err);for(const reader of readQueue)reader.reject(err);readQueue.length=0}),{next:async()=>{if(!pushQueue.length){if(pendingError){
const error=pendingError;throw pendingError=void 0,error}return done?{value:void 0,done:!0}:new Promise((resolve,reject)=>readQueue.push({resolve,reject})).then(
chunk2=>chunk2?{value:chunk2,done:!1}:{value:void 0,done:!0})}return{value:pushQueue.shift(),done:!1}},return:async()=>(this.abort(),{value:void 0,done:!0})}}toReadableStream(){
return new Stream(this[Symbol.asyncIterator].bind(this),this.controller).toReadableStream()}}return MessageStream2})();class batches_Batches extends APIResource{create(params,options){
const{user_profile_id,workspace_id,...body}=params;return this._client.post("/v1/messages/batches",{body,...options,headers:buildHeaders([{...user_profile_id!=null?
{"anthropic-user-profile-id":user_profile_id}:void 0,...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__span:startAPICallSpan(
this._client,"anthropic.messages.batches.create",options,{route:"/v1/messages/batches",attributes:{"anthropic.message.batch.request_count":body.requests?.length},
createdIDAttribute:"anthropic.message.batch.id"})})}retrieve(messageBatchID,params={},options){const{workspace_id}=params??{};return this._client.get(path`/v1/messages/batches/${messageBatchID}`,
{...options,headers:buildHeaders([{...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__span:startAPICallSpan(this._client,
"anthropic.messages.batches.retrieve",options,{route:"/v1/messages/batches/{message_batch_id}",attributes:{"anthropic.message.batch.id":messageBatchID}})})}list(params={},options){
const{workspace_id,...query}=params??{};return this._client.getAPIList("/v1/messages/batches",Page,{query,...options,headers:buildHeaders([{...workspace_id!=null?
{"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__span:startAPICallSpan(this._client,"anthropic.messages.batches.list",options,{route:"/v1/me\
ssages/batches",queryParams:["after_id","before_id","limit"]})})}delete(messageBatchID,params={},options){const{workspace_id}=params??{};return this._client.delete(
path`/v1/messages/batches/${messageBatchID}`,{...options,headers:buildHeaders([{...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),
__span:startAPICallSpan(this._client,"anthropic.messages.batches.delete",options,{route:"/v1/messages/batches/{message_batch_id}",attributes:{"anthropic.message\
.batch.id":messageBatchID}})})}cancel(messageBatchID,params={},options){const{workspace_id}=params??{};return this._client.post(path`/v1/messages/batches/${messageBatchID}/cancel`,
{...options,headers:buildHeaders([{...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__span:startAPICallSpan(this._client,
"anthropic.messages.batches.cancel",options,{route:"/v1/messages/batches/{message_batch_id}/cancel",attributes:{"anthropic.message.batch.id":messageBatchID}})})}async results(messageBatchID,params={},options){
const batch=await this.retrieve(messageBatchID,params,options);if(!batch.results_url)throw new core_error.pJ(`No batch \`results_url\`; Has it finished processing\
? ${batch.processing_status} - ${batch.id}`);const{workspace_id}=params??{};return this._client.get(batch.results_url,{...options,headers:buildHeaders([{Accept:"\
application/binary",...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),stream:!0,__binaryResponse:!0,__span:startAPICallSpan(
this._client,"anthropic.messages.batches.results",options,{route:"/v1/messages/batches/{message_batch_id}/results",attributes:{"anthropic.message.batch.id":messageBatchID}})}).
_thenUnwrap((_,props)=>JSONLDecoder.fromResponse(props.response,props.controller,props.streamIdleTimeout))}}var AvailableToolsLimitExceededError=(()=>{class AvailableToolsLimitExceededError2 extends core_error.
v7{}return AvailableToolsLimitExceededError2._errorName="AvailableToolsLimitExceededError",AvailableToolsLimitExceededError2})(),CompactionBlockAmbiguousError=(()=>{
class CompactionBlockAmbiguousError2 extends core_error.v7{}return CompactionBlockAmbiguousError2._errorName="CompactionBlockAmbiguousError",CompactionBlockAmbiguousError2})(),
CompactionBlockMisplacedError=(()=>{class CompactionBlockMisplacedError2 extends core_error.v7{}return CompactionBlockMisplacedError2._errorName="CompactionBloc\
kMisplacedError",CompactionBlockMisplacedError2})(),CompactionContentMismatchError=(()=>{class CompactionContentMismatchError2 extends core_error.v7{}return CompactionContentMismatchError2.
_errorName="CompactionContentMismatchError",CompactionContentMismatchError2})(),CompactionIncompleteTurnError=(()=>{class CompactionIncompleteTurnError2 extends core_error.
v7{}return CompactionIncompleteTurnError2._errorName="CompactionIncompleteTurnError",CompactionIncompleteTurnError2})(),CompactionNothingToSummarizeError=(()=>{
class CompactionNothingToSummarizeError2 extends core_error.v7{}return CompactionNothingToSummarizeError2._errorName="CompactionNothingToSummarizeError",CompactionNothingToSummarizeError2})(),
CompactionSignatureInvalidError=(()=>{class CompactionSignatureInvalidError2 extends core_error.v7{}return CompactionSignatureInvalidError2._errorName="Compacti\
onSignatureInvalidError",CompactionSignatureInvalidError2})(),CompactionTooManyToolReferencesError=(()=>{class CompactionTooManyToolReferencesError2 extends core_error.
v7{}return CompactionTooManyToolReferencesError2._errorName="CompactionTooManyToolReferencesError",CompactionTooManyToolReferencesError2})(),CompactionToolChangesMismatchError=(()=>{
class CompactionToolChangesMismatchError2 extends core_error.v7{}return CompactionToolChangesMismatchError2._errorName="CompactionToolChangesMismatchError",CompactionToolChangesMismatchError2})(),
DocumentTextLimitExceededError=(()=>{class DocumentTextLimitExceededError2 extends core_error.v7{}return DocumentTextLimitExceededError2._errorName="DocumentTex\
tLimitExceededError",DocumentTextLimitExceededError2})(),ImageDimensionsTooLargeError=(()=>{class ImageDimensionsTooLargeError2 extends core_error.v7{}return ImageDimensionsTooLargeError2.
_errorName="ImageDimensionsTooLargeError",ImageDimensionsTooLargeError2})(),MediaDownloadFailedError=(()=>{class MediaDownloadFailedError2 extends core_error.v7{}
return MediaDownloadFailedError2._errorName="MediaDownloadFailedError",MediaDownloadFailedError2})(),MediaProcessingFailedError=(()=>{class MediaProcessingFailedError2 extends core_error.
v7{}return MediaProcessingFailedError2._errorName="MediaProcessingFailedError",MediaProcessingFailedError2})(),ThreadAlreadyContinuedError=(()=>{class ThreadAlreadyContinuedError2 extends core_error.
v7{}return ThreadAlreadyContinuedError2._errorName="ThreadAlreadyContinuedError",ThreadAlreadyContinuedError2})(),ThreadContinueInFlightError=(()=>{class ThreadContinueInFlightError2 extends core_error.
v7{}return ThreadContinueInFlightError2._errorName="ThreadContinueInFlightError",ThreadContinueInFlightError2})(),ThreadFingerprintMismatchError=(()=>{class ThreadFingerprintMismatchError2 extends core_error.
v7{}return ThreadFingerprintMismatchError2._errorName="ThreadFingerprintMismatchError",ThreadFingerprintMismatchError2})(),ThreadUnsupportedRequestError=(()=>{class ThreadUnsupportedRequestError2 extends core_error.
v7{}return ThreadUnsupportedRequestError2._errorName="ThreadUnsupportedRequestError",ThreadUnsupportedRequestError2})(),ToolNameConflictError=(()=>{class ToolNameConflictError2 extends core_error.
v7{}return ToolNameConflictError2._errorName="ToolNameConflictError",ToolNameConflictError2})(),ToolReferenceUnresolvedError=(()=>{class ToolReferenceUnresolvedError2 extends core_error.
v7{}return ToolReferenceUnresolvedError2._errorName="ToolReferenceUnresolvedError",ToolReferenceUnresolvedError2})(),ThreadNotFoundError=(()=>{class ThreadNotFoundError2 extends core_error.
m_{}return ThreadNotFoundError2._errorName="ThreadNotFoundError",ThreadNotFoundError2})(),SchemaCompilationRateLimitExceededError=(()=>{class SchemaCompilationRateLimitExceededError2 extends core_error.
OE{}return SchemaCompilationRateLimitExceededError2._errorName="SchemaCompilationRateLimitExceededError",SchemaCompilationRateLimitExceededError2})(),CompactionUnavailableError=(()=>{
class CompactionUnavailableError2 extends core_error.Ed{}return CompactionUnavailableError2._errorName="CompactionUnavailableError",CompactionUnavailableError2})(),
messages_Messages=(()=>{class Messages2 extends APIResource{constructor(){super(...arguments),this.batches=new batches_Batches(this._client)}create(params,options){
const{user_profile_id,workspace_id,...body}=params;body.model in DEPRECATED_MODELS&&console.warn(`The model '${body.model}' is deprecated and will reach end-of-\
life on ${DEPRECATED_MODELS[body.model]}
Please migrate to a newer model. Visit https://docs.anthropic.com/en/docs/resources/model-deprecations for more information.`),MODELS_TO_WARN_WITH_THINKING_ENABLED.
includes(body.model)&&body.thinking&&body.thinking.type==="enabled"&&console.warn(`Using Claude with ${body.model} and 'thinking.type=enabled' is deprecated. Us\
e 'thinking.type=adaptive' instead which results in better model performance in our testing: https://platform.claude.com/docs/en/build-with-claude/adaptive-thin\
king`);let timeout=options?.timeout??this._client._options.timeout;if(!body.stream&&timeout==null){const maxNonstreamingTokens=MODEL_NONSTREAMING_TOKENS[body.model]??
void 0;timeout=this._client.calculateNonstreamingTimeout(body.max_tokens,maxNonstreamingTokens)}const request={body,timeout:timeout??6e5,...options,headers:messages_request_messagesCreateHeaders(
params,options),stream:params.stream??!1},call=this._client._tracer&&startAPICallSpan(this._client,"anthropic.messages.create",options,messagesCreateSpanSettings(
this._client,request));recordMessagesCreateRequest(this._client,call,body);const promise2=this._client.post("/v1/messages",{...request,__span:call});return call?
promise2._thenUnwrap(data=>(recordMessagesCreateResponse(this._client,call,body,data),data)):promise2}parse(params,options){return this.create(params,options).then(
message=>parseMessage(message,params,{logger:this._client.logger??console}))}stream(body,options){const params=body;return MessageStream.createMessage(this,params,
options,{logger:this._client.logger??console,client:this._client})}countTokens(params,options){const{user_profile_id,workspace_id,...body}=params,request={body,
...options,headers:buildHeaders([{...user_profile_id!=null?{"anthropic-user-profile-id":user_profile_id}:void 0,...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:
void 0},options?.headers])};return this._client.post("/v1/messages/count_tokens",{...request,__span:startAPICallSpan(this._client,"anthropic.messages.count_toke\
ns",options,{route:"/v1/messages/count_tokens",request})})}}return Messages2.AvailableToolsLimitExceededError=AvailableToolsLimitExceededError,Messages2.CompactionBlockAmbiguousError=
CompactionBlockAmbiguousError,Messages2.CompactionBlockMisplacedError=CompactionBlockMisplacedError,Messages2.CompactionContentMismatchError=CompactionContentMismatchError,
Messages2.CompactionIncompleteTurnError=CompactionIncompleteTurnError,Messages2.CompactionNothingToSummarizeError=CompactionNothingToSummarizeError,Messages2.CompactionSignatureInvalidError=
CompactionSignatureInvalidError,Messages2.CompactionTooManyToolReferencesError=CompactionTooManyToolReferencesError,Messages2.CompactionToolChangesMismatchError=
CompactionToolChangesMismatchError,Messages2.DocumentTextLimitExceededError=DocumentTextLimitExceededError,Messages2.ImageDimensionsTooLargeError=ImageDimensionsTooLargeError,
Messages2.MediaDownloadFailedError=MediaDownloadFailedError,Messages2.MediaProcessingFailedError=MediaProcessingFailedError,Messages2.ThreadAlreadyContinuedError=
ThreadAlreadyContinuedError,Messages2.ThreadContinueInFlightError=ThreadContinueInFlightError,Messages2.ThreadFingerprintMismatchError=ThreadFingerprintMismatchError,
Messages2.ThreadUnsupportedRequestError=ThreadUnsupportedRequestError,Messages2.ToolNameConflictError=ToolNameConflictError,Messages2.ToolReferenceUnresolvedError=
ToolReferenceUnresolvedError,Messages2.ThreadNotFoundError=ThreadNotFoundError,Messages2.SchemaCompilationRateLimitExceededError=SchemaCompilationRateLimitExceededError,
Messages2.CompactionUnavailableError=CompactionUnavailableError,Messages2.Batches=batches_Batches,Messages2})();const BROWSER_MEMBER_NAME_VALUES=null,COMPUTER_MEMBER_NAME_VALUES=null;
var OrgAPIKeyLimitExceededError=(()=>{class OrgAPIKeyLimitExceededError2 extends core_error.v7{}return OrgAPIKeyLimitExceededError2._errorName="OrgAPIKeyLimitEx\
ceededError",OrgAPIKeyLimitExceededError2})(),WorkspaceAPIKeyLimitExceededError=(()=>{class WorkspaceAPIKeyLimitExceededError2 extends core_error.v7{}return WorkspaceAPIKeyLimitExceededError2.
_errorName="WorkspaceAPIKeyLimitExceededError",WorkspaceAPIKeyLimitExceededError2})(),api_keys_APIKeys=(()=>{class APIKeys2 extends APIResource{retrieve(apiKeyID,options){
return this._client.get(path`/v1/organizations/api_keys/${apiKeyID}`,{...options,__span:startAPICallSpan(this._client,"anthropic.organization.api_keys.retrieve",
options,{route:"/v1/organizations/api_keys/{api_key_id}",attributes:{"anthropic.organization.api_key.id":apiKeyID}})})}update(apiKeyID,body,options){return this.
_client.post(path`/v1/organizations/api_keys/${apiKeyID}`,{body,...options,__span:startAPICallSpan(this._client,"anthropic.organization.api_keys.update",options,
{route:"/v1/organizations/api_keys/{api_key_id}",attributes:{"anthropic.organization.api_key.id":apiKeyID}})})}list(query={},options){return this._client.getAPIList(
"/v1/organizations/api_keys",Page,{query,...options,__span:startAPICallSpan(this._client,"anthropic.organization.api_keys.list",options,{route:"/v1/organization\
s/api_keys",queryParams:["after_id","before_id","created_by_user_id","key_types","limit","principal_ids","status","workspace_id"]})})}}return APIKeys2.OrgAPIKeyLimitExceededError=
OrgAPIKeyLimitExceededError,APIKeys2.WorkspaceAPIKeyLimitExceededError=WorkspaceAPIKeyLimitExceededError,APIKeys2})(),ComplianceAPIInUseError=(()=>{class ComplianceAPIInUseError2 extends core_error.
v7{}return ComplianceAPIInUseError2._errorName="ComplianceAPIInUseError",ComplianceAPIInUseError2})(),compliance_settings_ComplianceSettings=(()=>{class ComplianceSettings2 extends APIResource{retrieve(options){
return this._client.get("/v1/organizations/compliance_settings",{...options,__span:startAPICallSpan(this._client,"anthropic.organization.compliance_settings.ret\
rieve",options,{route:"/v1/organizations/compliance_settings"})})}update(body,options){return this._client.post("/v1/organizations/compliance_settings",{body,...options,
__span:startAPICallSpan(this._client,"anthropic.organization.compliance_settings.update",options,{route:"/v1/organizations/compliance_settings"})})}}return ComplianceSettings2.
ComplianceAPIInUseError=ComplianceAPIInUseError,ComplianceSettings2})(),ExternalKeyInWorkspacePolicyError=(()=>{class ExternalKeyInWorkspacePolicyError2 extends core_error.
v7{}return ExternalKeyInWorkspacePolicyError2._errorName="ExternalKeyInWorkspacePolicyError",ExternalKeyInWorkspacePolicyError2})(),ExternalKeyValidationFailedError=(()=>{
class ExternalKeyValidationFailedError2 extends core_error.v7{}return ExternalKeyValidationFailedError2._errorName="ExternalKeyValidationFailedError",ExternalKeyValidationFailedError2})(),
ExternalKeyValidationTimedOutError=(()=>{class ExternalKeyValidationTimedOutError2 extends core_error.v7{}return ExternalKeyValidationTimedOutError2._errorName=
"ExternalKeyValidationTimedOutError",ExternalKeyValidationTimedOutError2})(),ExternalKeyChangedError=(()=>{class ExternalKeyChangedError2 extends core_error.fK{}
return ExternalKeyChangedError2._errorName="ExternalKeyChangedError",ExternalKeyChangedError2})(),external_keys_ExternalKeys=(()=>{class ExternalKeys2 extends APIResource{create(body,options){
return this._client.post("/v1/organizations/external_keys",{body,...options,__span:startAPICallSpan(this._client,"anthropic.organization.external_keys.create",options,
{route:"/v1/organizations/external_keys",createdIDAttribute:"anthropic.organization.external_key.id"})})}retrieve(externalKeyID,options){return this._client.get(
path`/v1/organizations/external_keys/${externalKeyID}`,{...options,__span:startAPICallSpan(this._client,"anthropic.organization.external_keys.retrieve",options,
{route:"/v1/organizations/external_keys/{external_key_id}",attributes:{"anthropic.organization.external_key.id":externalKeyID}})})}update(externalKeyID,body,options){
return this._client.post(path`/v1/organizations/external_keys/${externalKeyID}`,{body,...options,__span:startAPICallSpan(this._client,"anthropic.organization.ex\
ternal_keys.update",options,{route:"/v1/organizations/external_keys/{external_key_id}",attributes:{"anthropic.organization.external_key.id":externalKeyID}})})}list(query={},options){
return this._client.getAPIList("/v1/organizations/external_keys",PageCursor,{query,...options,__span:startAPICallSpan(this._client,"anthropic.organization.exter\
nal_keys.list",options,{route:"/v1/organizations/external_keys",queryParams:["limit","page"]})})}delete(externalKeyID,options){return this._client.delete(path`/v1/organizations/external_keys/${externalKeyID}`,
{...options,__span:startAPICallSpan(this._client,"anthropic.organization.external_keys.delete",options,{route:"/v1/organizations/external_keys/{external_key_id}",
attributes:{"anthropic.organization.external_key.id":externalKeyID}})})}validate(externalKeyID,options){return this._client.post(path`/v1/organizations/external_keys/${externalKeyID}/validate`,
{...options,__span:startAPICallSpan(this._client,"anthropic.organization.external_keys.validate",options,{route:"/v1/organizations/external_keys/{external_key_i\
d}/validate",attributes:{"anthropic.organization.external_key.id":externalKeyID}})})}}return ExternalKeys2.ExternalKeyInWorkspacePolicyError=ExternalKeyInWorkspacePolicyError,
ExternalKeys2.ExternalKeyValidationFailedError=ExternalKeyValidationFailedError,ExternalKeys2.ExternalKeyValidationTimedOutError=ExternalKeyValidationTimedOutError,
ExternalKeys2.ExternalKeyChangedError=ExternalKeyChangedError,ExternalKeys2})(),AlreadyMemberError=(()=>{class AlreadyMemberError2 extends core_error.v7{}return AlreadyMemberError2.
_errorName="AlreadyMemberError",AlreadyMemberError2})(),CannotInviteEmailsWithUnverifiedDomainsError=(()=>{class CannotInviteEmailsWithUnverifiedDomainsError2 extends core_error.
v7{}return CannotInviteEmailsWithUnverifiedDomainsError2._errorName="CannotInviteEmailsWithUnverifiedDomainsError",CannotInviteEmailsWithUnverifiedDomainsError2})(),
EmailDomainNotAllowedError=(()=>{class EmailDomainNotAllowedError2 extends core_error.v7{}return EmailDomainNotAllowedError2._errorName="EmailDomainNotAllowedEr\
ror",EmailDomainNotAllowedError2})(),InviteAlreadyExistsError=(()=>{class InviteAlreadyExistsError2 extends core_error.v7{}return InviteAlreadyExistsError2._errorName=
"InviteAlreadyExistsError",InviteAlreadyExistsError2})(),invites_Invites=(()=>{class Invites2 extends APIResource{create(body,options){return this._client.post(
"/v1/organizations/invites",{body,...options,__span:startAPICallSpan(this._client,"anthropic.organization.invites.create",options,{route:"/v1/organizations/invi\
tes",createdIDAttribute:"anthropic.organization.invite.id"})})}retrieve(inviteID,options){return this._client.get(path`/v1/organizations/invites/${inviteID}`,{...options,
__span:startAPICallSpan(this._client,"anthropic.organization.invites.retrieve",options,{route:"/v1/organizations/invites/{invite_id}",attributes:{"anthropic.org\
anization.invite.id":inviteID}})})}list(query={},options){return this._client.getAPIList("/v1/organizations/invites",Page,{query,...options,__span:startAPICallSpan(
this._client,"anthropic.organization.invites.list",options,{route:"/v1/organizations/invites",queryParams:["after_id","before_id","email","limit","roles","statu\
ses"]})})}delete(inviteID,options){return this._client.delete(path`/v1/organizations/invites/${inviteID}`,{...options,__span:startAPICallSpan(this._client,"anth\
ropic.organization.invites.delete",options,{route:"/v1/organizations/invites/{invite_id}",attributes:{"anthropic.organization.invite.id":inviteID}})})}}return Invites2.
AlreadyMemberError=AlreadyMemberError,Invites2.CannotInviteEmailsWithUnverifiedDomainsError=CannotInviteEmailsWithUnverifiedDomainsError,Invites2.EmailDomainNotAllowedError=
EmailDomainNotAllowedError,Invites2.InviteAlreadyExistsError=InviteAlreadyExistsError,Invites2})();class plugin_marketplaces_PluginMarketplaces extends APIResource{retrieve(marketplaceID,query={},options){
return this._client.get(path`/v1/organizations/plugin_marketplaces/${marketplaceID}`,{query,...options,__span:startAPICallSpan(this._client,"anthropic.organizat\
ion.plugin_marketplaces.retrieve",options,{route:"/v1/organizations/plugin_marketplaces/{marketplace_id}",queryParams:["organization_id"],attributes:{"anthropic\
.organization.plugin_marketplace.id":marketplaceID}})})}update(marketplaceID,body,options){return this._client.post(path`/v1/organizations/plugin_marketplaces/${marketplaceID}`,
{body,...options,__span:startAPICallSpan(this._client,"anthropic.organization.plugin_marketplaces.update",options,{route:"/v1/organizations/plugin_marketplaces/\
{marketplace_id}",attributes:{"anthropic.organization.plugin_marketplace.id":marketplaceID}})})}list(query={},options){return this._client.getAPIList("/v1/organ\
izations/plugin_marketplaces",PageCursor,{query,...options,__span:startAPICallSpan(this._client,"anthropic.organization.plugin_marketplaces.list",options,{route:"\
/v1/organizations/plugin_marketplaces",queryParams:["limit","organization_id","owner_type","page","source"]})})}validateArchive(body,options){return this._client.
post("/v1/organizations/plugin_marketplaces/validate_archive",multipartFormRequestOptions({body,...options,__span:startAPICallSpan(this._client,"anthropic.organ\
ization.plugin_marketplaces.validate_archive",options,{route:"/v1/organizations/plugin_marketplaces/validate_archive"})},this._client))}validateRepository(body,options){
return this._client.post("/v1/organizations/plugin_marketplaces/validate_repository",{body,...options,__span:startAPICallSpan(this._client,"anthropic.organizati\
on.plugin_marketplaces.validate_repository",options,{route:"/v1/organizations/plugin_marketplaces/validate_repository"})})}}class organization_rate_limits_RateLimits extends APIResource{list(query={},options){
return this._client.getAPIList("/v1/organizations/rate_limits",PageCursor,{query,...options,__span:startAPICallSpan(this._client,"anthropic.organization.rate_li\
mits.list",options,{route:"/v1/organizations/rate_limits",queryParams:["group_type","limit","model","page"]})})}}var CannotRemoveLastMemberError=(()=>{class CannotRemoveLastMemberError2 extends core_error.
v7{}return CannotRemoveLastMemberError2._errorName="CannotRemoveLastMemberError",CannotRemoveLastMemberError2})(),organization_users_Users=(()=>{class Users2 extends APIResource{retrieve(userID,options){
return this._client.get(path`/v1/organizations/users/${userID}`,{...options,__span:startAPICallSpan(this._client,"anthropic.organization.users.retrieve",options,
{route:"/v1/organizations/users/{user_id}",attributes:{"anthropic.organization.user.id":userID}})})}update(userID,body,options){return this._client.post(path`/v1/organizations/users/${userID}`,
{body,...options,__span:startAPICallSpan(this._client,"anthropic.organization.users.update",options,{route:"/v1/organizations/users/{user_id}",attributes:{"anth\
ropic.organization.user.id":userID}})})}list(query={},options){return this._client.getAPIList("/v1/organizations/users",Page,{query,...options,__span:startAPICallSpan(
this._client,"anthropic.organization.users.list",options,{route:"/v1/organizations/users",queryParams:["after_id","before_id","email","limit","roles"]})})}remove(userID,options){
return this._client.delete(path`/v1/organizations/users/${userID}`,{...options,__span:startAPICallSpan(this._client,"anthropic.organization.users.remove",options,
{route:"/v1/organizations/users/{user_id}",attributes:{"anthropic.organization.user.id":userID}})})}}return Users2.CannotRemoveLastMemberError=CannotRemoveLastMemberError,
Users2})();class enrollments_Enrollments extends APIResource{list(query={},options){return this._client.getAPIList("/v1/organizations/academy/enrollments",PageCursor,
{query,...options,__span:startAPICallSpan(this._client,"anthropic.organization.academy.enrollments.list",options,{route:"/v1/organizations/academy/enrollments",
queryParams:["limit","order","order_by","page","updated_at[gt]","updated_at[gte]","updated_at[lt]","updated_at[lte]"]})})}}var academy_Academy=(()=>{class Academy2 extends APIResource{constructor(){
super(...arguments),this.enrollments=new enrollments_Enrollments(this._client)}}return Academy2.Enrollments=enrollments_Enrollments,Academy2})();class artifacts_Artifacts extends APIResource{list(query,options){
return this._client.getAPIList("/v1/organizations/analytics/artifacts",PageCursor,{query,...options,__span:startAPICallSpan(this._client,"anthropic.organization\
.analytics.artifacts.list",options,{route:"/v1/organizations/analytics/artifacts",queryParams:["date","filter","group_by","limit","page"]})})}}class analytics_connectors_Connectors extends APIResource{list(query={},options){
return this._client.getAPIList("/v1/organizations/analytics/connectors",PageCursor,{query,...options,__span:startAPICallSpan(this._client,"anthropic.organizatio\
n.analytics.connectors.list",options,{route:"/v1/organizations/analytics/connectors",queryParams:["date","ending_date","filter","group_by","limit","order","orde\
r_by","page","starting_date"],contentQueryParams:["filter"]})})}}class analytics_plugins_Plugins extends APIResource{list(query={},options){return this._client.
getAPIList("/v1/organizations/analytics/plugins",PageCursor,{query,...options,__span:startAPICallSpan(this._client,"anthropic.organization.analytics.plugins.lis\
t",options,{route:"/v1/organizations/analytics/plugins",queryParams:["date","ending_date","filter","group_by","limit","order","order_by","page","starting_date"],
contentQueryParams:["filter"]})})}}class analytics_skills_Skills extends APIResource{list(query={},options){return this._client.getAPIList("/v1/organizations/an\
alytics/skills",PageCursor,{query,...options,__span:startAPICallSpan(this._client,"anthropic.organization.analytics.skills.list",options,{route:"/v1/organizatio\
ns/analytics/skills",queryParams:["date","ending_date","filter","group_by","limit","order","order_by","page","starting_date"],contentQueryParams:["filter"]})})}}
class summaries_Summaries extends APIResource{list(query,options){return this._client.getAPIList("/v1/organizations/analytics/summaries",PageCursor,{query,...options,
__span:startAPICallSpan(this._client,"anthropic.organization.analytics.summaries.list",options,{route:"/v1/organizations/analytics/summaries",queryParams:["endi\
ng_date","filter","limit","page","starting_date"]})})}}class analytics_users_Users extends APIResource{list(query={},options){return this._client.getAPIList("/v\
1/organizations/analytics/users",PageCursor,{query,...options,__span:startAPICallSpan(this._client,"anthropic.organization.analytics.users.list",options,{route:"\
/v1/organizations/analytics/users",queryParams:["date","ending_date","filter","group_by","limit","order","order_by","page","starting_date"],contentQueryParams:[
"page"]})})}}class chat_projects_Projects extends APIResource{list(query={},options){return this._client.getAPIList("/v1/organizations/analytics/apps/chat/proje\
cts",PageCursor,{query,...options,__span:startAPICallSpan(this._client,"anthropic.organization.analytics.apps.chat.projects.list",options,{route:"/v1/organizati\
ons/analytics/apps/chat/projects",queryParams:["date","ending_date","filter","group_by","limit","order","order_by","page","starting_date"]})})}}var chat_Chat=(()=>{
class Chat2 extends APIResource{constructor(){super(...arguments),this.projects=new chat_projects_Projects(this._client)}}return Chat2.Projects=chat_projects_Projects,
Chat2})(),apps_apps_Apps=(()=>{class Apps2 extends APIResource{constructor(){super(...arguments),this.chat=new chat_Chat(this._client)}}return Apps2.Chat=chat_Chat,
Apps2})(),analytics_Analytics=(()=>{class Analytics2 extends APIResource{constructor(){super(...arguments),this.summaries=new summaries_Summaries(this._client),
this.users=new analytics_users_Users(this._client),this.apps=new apps_apps_Apps(this._client),this.connectors=new analytics_connectors_Connectors(this._client),
this.plugins=new analytics_plugins_Plugins(this._client),this.skills=new analytics_skills_Skills(this._client),this.artifacts=new artifacts_Artifacts(this._client)}}
return Analytics2.Summaries=summaries_Summaries,Analytics2.Users=analytics_users_Users,Analytics2.Apps=apps_apps_Apps,Analytics2.Connectors=analytics_connectors_Connectors,
Analytics2.Plugins=analytics_plugins_Plugins,Analytics2.Skills=analytics_skills_Skills,Analytics2.Artifacts=artifacts_Artifacts,Analytics2})();class issuers_Issuers extends APIResource{create(body,options){
return this._client.post("/v1/organizations/federation_issuers",{body,...options,__span:startAPICallSpan(this._client,"anthropic.organization.federation.issuers\
.create",options,{route:"/v1/organizations/federation_issuers",createdIDAttribute:"anthropic.organization.federation_issuer.id"})})}retrieve(federationIssuerID,options){
return this._client.get(path`/v1/organizations/federation_issuers/${federationIssuerID}`,{...options,__span:startAPICallSpan(this._client,"anthropic.organizatio\
n.federation.issuers.retrieve",options,{route:"/v1/organizations/federation_issuers/{federation_issuer_id}",attributes:{"anthropic.organization.federation_issue\
r.id":federationIssuerID}})})}update(federationIssuerID,body,options){return this._client.post(path`/v1/organizations/federation_issuers/${federationIssuerID}`,
{body,...options,__span:startAPICallSpan(this._client,"anthropic.organization.federation.issuers.update",options,{route:"/v1/organizations/federation_issuers/{f\
ederation_issuer_id}",attributes:{"anthropic.organization.federation_issuer.id":federationIssuerID}})})}list(query={},options){return this._client.getAPIList("/\
v1/organizations/federation_issuers",PageCursor,{query,...options,__span:startAPICallSpan(this._client,"anthropic.organization.federation.issuers.list",options,
{route:"/v1/organizations/federation_issuers",queryParams:["include_archived","limit","page"]})})}archive(federationIssuerID,options){return this._client.post(path`/v1/organizations/federation_issuers/${federationIssuerID}/archive`,
{...options,__span:startAPICallSpan(this._client,"anthropic.organization.federation.issuers.archive",options,{route:"/v1/organizations/federation_issuers/{feder\
ation_issuer_id}/archive",attributes:{"anthropic.organization.federation_issuer.id":federationIssuerID}})})}}class rules_workspaces_Workspaces extends APIResource{list(federationRuleID,query={},options){
return this._client.getAPIList(path`/v1/organizations/federation_rules/${federationRuleID}/workspaces`,PageCursor,{query,...options,__span:startAPICallSpan(this.
_client,"anthropic.organization.federation.rules.workspaces.list",options,{route:"/v1/organizations/federation_rules/{federation_rule_id}/workspaces",queryParams:[
"limit","page"],attributes:{"anthropic.organization.federation_rule.id":federationRuleID}})})}add(federationRuleID,body,options){return this._client.post(path`/v1/organizations/federation_rules/${federationRuleID}/workspaces`,
{body,...options,__span:startAPICallSpan(this._client,"anthropic.organization.federation.rules.workspaces.add",options,{route:"/v1/organizations/federation_rule\
s/{federation_rule_id}/workspaces",attributes:{"anthropic.organization.federation_rule.id":federationRuleID},createdIDAttribute:"anthropic.organization.federati\
on_rule.workspace.id",createdIDField:"workspace_id"})})}remove(workspaceID,params,options){const{federation_rule_id}=params;return this._client.delete(path`/v1/organizations/federation_rules/${federation_rule_id}/workspaces/${workspaceID}`,
{...options,__span:startAPICallSpan(this._client,"anthropic.organization.federation.rules.workspaces.remove",options,{route:"/v1/organizations/federation_rules/\
{federation_rule_id}/workspaces/{workspace_id}",attributes:{"anthropic.organization.federation_rule.id":federation_rule_id,"anthropic.organization.federation_ru\
le.workspace.id":workspaceID}})})}}var rules_Rules=(()=>{class Rules2 extends APIResource{constructor(){super(...arguments),this.workspaces=new rules_workspaces_Workspaces(
this._client)}create(body,options){return this._client.post("/v1/organizations/federation_rules",{body,...options,__span:startAPICallSpan(this._client,"anthropi\
c.organization.federation.rules.create",options,{route:"/v1/organizations/federation_rules",createdIDAttribute:"anthropic.organization.federation_rule.id"})})}retrieve(federationRuleID,options){
return this._client.get(path`/v1/organizations/federation_rules/${federationRuleID}`,{...options,__span:startAPICallSpan(this._client,"anthropic.organization.fe\
deration.rules.retrieve",options,{route:"/v1/organizations/federation_rules/{federation_rule_id}",attributes:{"anthropic.organization.federation_rule.id":federationRuleID}})})}update(federationRuleID,body,options){
return this._client.post(path`/v1/organizations/federation_rules/${federationRuleID}`,{body,...options,__span:startAPICallSpan(this._client,"anthropic.organizat\
ion.federation.rules.update",options,{route:"/v1/organizations/federation_rules/{federation_rule_id}",attributes:{"anthropic.organization.federation_rule.id":federationRuleID}})})}list(query={},options){
return this._client.getAPIList("/v1/organizations/federation_rules",PageCursor,{query,...options,__span:startAPICallSpan(this._client,"anthropic.organization.fe\
deration.rules.list",options,{route:"/v1/organizations/federation_rules",queryParams:["include_archived","issuer_id","limit","page"]})})}archive(federationRuleID,options){
return this._client.post(path`/v1/organizations/federation_rules/${federationRuleID}/archive`,{...options,__span:startAPICallSpan(this._client,"anthropic.organi\
zation.federation.rules.archive",options,{route:"/v1/organizations/federation_rules/{federation_rule_id}/archive",attributes:{"anthropic.organization.federation\
_rule.id":federationRuleID}})})}}return Rules2.Workspaces=rules_workspaces_Workspaces,Rules2})(),federation_Federation=(()=>{class Federation2 extends APIResource{constructor(){
super(...arguments),this.issuers=new issuers_Issuers(this._client),this.rules=new rules_Rules(this._client)}}return Federation2.Issuers=issuers_Issuers,Federation2.
Rules=rules_Rules,Federation2})();class installation_settings_InstallationSettings extends APIResource{update(target,params,options){const{plugin_id,...body}=params;
return this._client.post(path`/v1/organizations/plugins/${plugin_id}/installation_settings/${target}`,{body,...options,__span:startAPICallSpan(this._client,"ant\
hropic.organization.plugins.installation_settings.update",options,{route:"/v1/organizations/plugins/{plugin_id}/installation_settings/{target}",attributes:{"ant\
hropic.organization.plugin.id":plugin_id,"anthropic.organization.plugin.installation_setting.id":target}})})}list(pluginID,query={},options){return this._client.
getAPIList(path`/v1/organizations/plugins/${pluginID}/installation_settings`,PageCursor,{query,...options,__span:startAPICallSpan(this._client,"anthropic.organi\
zation.plugins.installation_settings.list",options,{route:"/v1/organizations/plugins/{plugin_id}/installation_settings",queryParams:["limit","organization_id","\
page","target_type"],attributes:{"anthropic.organization.plugin.id":pluginID}})})}remove(target,params,options){const{plugin_id}=params;return this._client.delete(
path`/v1/organizations/plugins/${plugin_id}/installation_settings/${target}`,{...options,__span:startAPICallSpan(this._client,"anthropic.organization.plugins.in\
stallation_settings.remove",options,{route:"/v1/organizations/plugins/{plugin_id}/installation_settings/{target}",attributes:{"anthropic.organization.plugin.id":plugin_id,
"anthropic.organization.plugin.installation_setting.id":target}})})}}class shares_Shares extends APIResource{list(pluginID,query={},options){return this._client.
getAPIList(path`/v1/organizations/plugins/${pluginID}/shares`,PageCursor,{query,...options,__span:startAPICallSpan(this._client,"anthropic.organization.plugins.\
shares.list",options,{route:"/v1/organizations/plugins/{plugin_id}/shares",queryParams:["limit","organization_id","page","target_type"],attributes:{"anthropic.o\
rganization.plugin.id":pluginID}})})}}class plugins_versions_Versions extends APIResource{create(pluginID,body,options){return this._client.post(path`/v1/organizations/plugins/${pluginID}/versions`,
multipartFormRequestOptions({body,...options,__span:startAPICallSpan(this._client,"anthropic.organization.plugins.versions.create",options,{route:"/v1/organizat\
ions/plugins/{plugin_id}/versions",attributes:{"anthropic.organization.plugin.id":pluginID},createdIDAttribute:"anthropic.organization.plugin.version.id"})},this.
_client))}retrieve(version,params,options){const{plugin_id,...query}=params;return this._client.get(path`/v1/organizations/plugins/${plugin_id}/versions/${version}`,
{query,...options,__span:startAPICallSpan(this._client,"anthropic.organization.plugins.versions.retrieve",options,{route:"/v1/organizations/plugins/{plugin_id}/\
versions/{version}",queryParams:["organization_id"],attributes:{"anthropic.organization.plugin.id":plugin_id,"anthropic.organization.plugin.version.id":version}})})}list(pluginID,query={},options){
return this._client.getAPIList(path`/v1/organizations/plugins/${pluginID}/versions`,PageCursor,{query,...options,__span:startAPICallSpan(this._client,"anthropic\
.organization.plugins.versions.list",options,{route:"/v1/organizations/plugins/{plugin_id}/versions",queryParams:["limit","organization_id","page"],attributes:{
"anthropic.organization.plugin.id":pluginID}})})}download(version,params,options){const{plugin_id,...query}=params;return this._client.get(path`/v1/organizations/plugins/${plugin_id}/versions/${version}/content`,
{query,...options,headers:buildHeaders([{Accept:"application/binary"},options?.headers]),__binaryResponse:!0,__span:startAPICallSpan(this._client,"anthropic.org\
anization.plugins.versions.download",options,{route:"/v1/organizations/plugins/{plugin_id}/versions/{version}/content",queryParams:["organization_id"],attributes:{
"anthropic.organization.plugin.id":plugin_id,"anthropic.organization.plugin.version.id":version}})})}}var ScanFailedError=(()=>{class ScanFailedError2 extends core_error.
v7{}return ScanFailedError2._errorName="ScanFailedError",ScanFailedError2})(),PluginNameTakenError=(()=>{class PluginNameTakenError2 extends core_error.fK{}return PluginNameTakenError2.
_errorName="PluginNameTakenError",PluginNameTakenError2})(),ScanPendingError=(()=>{class ScanPendingError2 extends core_error.fK{}return ScanPendingError2._errorName=
"ScanPendingError",ScanPendingError2})(),RegistrationPendingError=(()=>{class RegistrationPendingError2 extends core_error.us{}return RegistrationPendingError2.
_errorName="RegistrationPendingError",RegistrationPendingError2})(),organization_plugins_plugins_Plugins=(()=>{class Plugins2 extends APIResource{constructor(){
super(...arguments),this.versions=new plugins_versions_Versions(this._client),this.installationSettings=new installation_settings_InstallationSettings(this._client),
this.shares=new shares_Shares(this._client)}create(body,options){return this._client.post("/v1/organizations/plugins",multipartFormRequestOptions({body,...options,
__span:startAPICallSpan(this._client,"anthropic.organization.plugins.create",options,{route:"/v1/organizations/plugins",createdIDAttribute:"anthropic.organizati\
on.plugin.id"})},this._client))}retrieve(pluginID,query={},options){return this._client.get(path`/v1/organizations/plugins/${pluginID}`,{query,...options,__span:startAPICallSpan(
this._client,"anthropic.organization.plugins.retrieve",options,{route:"/v1/organizations/plugins/{plugin_id}",queryParams:["organization_id"],attributes:{"anthr\
opic.organization.plugin.id":pluginID}})})}update(pluginID,body,options){return this._client.post(path`/v1/organizations/plugins/${pluginID}`,{body,...options,__span:startAPICallSpan(
this._client,"anthropic.organization.plugins.update",options,{route:"/v1/organizations/plugins/{plugin_id}",attributes:{"anthropic.organization.plugin.id":pluginID}})})}list(query={},options){
return this._client.getAPIList("/v1/organizations/plugins",PageCursor,{query,...options,__span:startAPICallSpan(this._client,"anthropic.organization.plugins.lis\
t",options,{route:"/v1/organizations/plugins",queryParams:["created_at[gt]","created_at[gte]","created_at[lt]","created_at[lte]","limit","marketplace_id","organ\
ization_id","owner_type","owner_user_id","page"]})})}delete(pluginID,options){return this._client.delete(path`/v1/organizations/plugins/${pluginID}`,{...options,
__span:startAPICallSpan(this._client,"anthropic.organization.plugins.delete",options,{route:"/v1/organizations/plugins/{plugin_id}",attributes:{"anthropic.organ\
ization.plugin.id":pluginID}})})}}return Plugins2.ScanFailedError=ScanFailedError,Plugins2.PluginNameTakenError=PluginNameTakenError,Plugins2.ScanPendingError=ScanPendingError,
Plugins2.RegistrationPendingError=RegistrationPendingError,Plugins2.Versions=plugins_versions_Versions,Plugins2.InstallationSettings=installation_settings_InstallationSettings,
Plugins2.Shares=shares_Shares,Plugins2})();class rbac_groups_members_Members extends APIResource{list(rbacGroupID,query={},options){return this._client.getAPIList(
path`/v1/organizations/rbac_groups/${rbacGroupID}/members`,PageCursor,{query,...options,__span:startAPICallSpan(this._client,"anthropic.organization.rbac_groups\
.members.list",options,{route:"/v1/organizations/rbac_groups/{rbac_group_id}/members",queryParams:["limit","page"],attributes:{"anthropic.organization.rbac_grou\
p.id":rbacGroupID}})})}add(rbacGroupID,body,options){return this._client.post(path`/v1/organizations/rbac_groups/${rbacGroupID}/members`,{body,...options,__span:startAPICallSpan(
this._client,"anthropic.organization.rbac_groups.members.add",options,{route:"/v1/organizations/rbac_groups/{rbac_group_id}/members",attributes:{"anthropic.orga\
nization.rbac_group.id":rbacGroupID},createdIDAttribute:"anthropic.organization.rbac_group.member.id",createdIDField:"user_id"})})}remove(userID,params,options){
const{rbac_group_id}=params;return this._client.delete(path`/v1/organizations/rbac_groups/${rbac_group_id}/members/${userID}`,{...options,__span:startAPICallSpan(
this._client,"anthropic.organization.rbac_groups.members.remove",options,{route:"/v1/organizations/rbac_groups/{rbac_group_id}/members/{user_id}",attributes:{"a\
nthropic.organization.rbac_group.id":rbac_group_id,"anthropic.organization.rbac_group.member.id":userID}})})}}var RBACGroupGrantsOwnerAccessError=(()=>{class RBACGroupGrantsOwnerAccessError2 extends core_error.
v7{}return RBACGroupGrantsOwnerAccessError2._errorName="RBACGroupGrantsOwnerAccessError",RBACGroupGrantsOwnerAccessError2})(),RBACGroupOwnerAccessUnconfirmedError=(()=>{
class RBACGroupOwnerAccessUnconfirmedError2 extends core_error.v7{}return RBACGroupOwnerAccessUnconfirmedError2._errorName="RBACGroupOwnerAccessUnconfirmedError",
RBACGroupOwnerAccessUnconfirmedError2})(),rbac_groups_rbac_groups_RBACGroups=(()=>{class RBACGroups2 extends APIResource{constructor(){super(...arguments),this.
members=new rbac_groups_members_Members(this._client)}create(body,options){return this._client.post("/v1/organizations/rbac_groups",{body,...options,__span:startAPICallSpan(
this._client,"anthropic.organization.rbac_groups.create",options,{route:"/v1/organizations/rbac_groups",createdIDAttribute:"anthropic.organization.rbac_group.id"})})}retrieve(rbacGroupID,options){
return this._client.get(path`/v1/organizations/rbac_groups/${rbacGroupID}`,{...options,__span:startAPICallSpan(this._client,"anthropic.organization.rbac_groups.\
retrieve",options,{route:"/v1/organizations/rbac_groups/{rbac_group_id}",attributes:{"anthropic.organization.rbac_group.id":rbacGroupID}})})}update(rbacGroupID,body,options){
return this._client.post(path`/v1/organizations/rbac_groups/${rbacGroupID}`,{body,...options,__span:startAPICallSpan(this._client,"anthropic.organization.rbac_g\
roups.update",options,{route:"/v1/organizations/rbac_groups/{rbac_group_id}",attributes:{"anthropic.organization.rbac_group.id":rbacGroupID}})})}list(query={},options){
return this._client.getAPIList("/v1/organizations/rbac_groups",PageCursor,{query,...options,__span:startAPICallSpan(this._client,"anthropic.organization.rbac_gr\
oups.list",options,{route:"/v1/organizations/rbac_groups",queryParams:["limit","page"]})})}delete(rbacGroupID,options){return this._client.delete(path`/v1/organizations/rbac_groups/${rbacGroupID}`,
{...options,__span:startAPICallSpan(this._client,"anthropic.organization.rbac_groups.delete",options,{route:"/v1/organizations/rbac_groups/{rbac_group_id}",attributes:{
"anthropic.organization.rbac_group.id":rbacGroupID}})})}}return RBACGroups2.RBACGroupGrantsOwnerAccessError=RBACGroupGrantsOwnerAccessError,RBACGroups2.RBACGroupOwnerAccessUnconfirmedError=
RBACGroupOwnerAccessUnconfirmedError,RBACGroups2.Members=rbac_groups_members_Members,RBACGroups2})();class permissions_Permissions extends APIResource{list(rbacRoleID,query={},options){
return this._client.getAPIList(path`/v1/organizations/rbac_roles/${rbacRoleID}/permissions`,PageCursor,{query,...options,__span:startAPICallSpan(this._client,"a\
nthropic.organization.rbac_roles.permissions.list",options,{route:"/v1/organizations/rbac_roles/{rbac_role_id}/permissions",queryParams:["limit","page"],attributes:{
"anthropic.organization.rbac_role.id":rbacRoleID}})})}}var rbac_roles_rbac_roles_RBACRoles=(()=>{class RBACRoles2 extends APIResource{constructor(){super(...arguments),
this.permissions=new permissions_Permissions(this._client)}retrieve(rbacRoleID,options){return this._client.get(path`/v1/organizations/rbac_roles/${rbacRoleID}`,
{...options,__span:startAPICallSpan(this._client,"anthropic.organization.rbac_roles.retrieve",options,{route:"/v1/organizations/rbac_roles/{rbac_role_id}",attributes:{
"anthropic.organization.rbac_role.id":rbacRoleID}})})}list(query={},options){return this._client.getAPIList("/v1/organizations/rbac_roles",PageCursor,{query,...options,
__span:startAPICallSpan(this._client,"anthropic.organization.rbac_roles.list",options,{route:"/v1/organizations/rbac_roles",queryParams:["limit","page"]})})}}return RBACRoles2.
Permissions=permissions_Permissions,RBACRoles2})();class service_accounts_workspaces_Workspaces extends APIResource{list(serviceAccountID,query={},options){return this.
_client.getAPIList(path`/v1/organizations/service_accounts/${serviceAccountID}/workspaces`,PageCursor,{query,...options,__span:startAPICallSpan(this._client,"an\
thropic.organization.service_accounts.workspaces.list",options,{route:"/v1/organizations/service_accounts/{service_account_id}/workspaces",queryParams:["limit",
"page"],attributes:{"anthropic.organization.service_account.id":serviceAccountID}})})}add(serviceAccountID,body,options){return this._client.post(path`/v1/organizations/service_accounts/${serviceAccountID}/workspaces`,
{body,...options,__span:startAPICallSpan(this._client,"anthropic.organization.service_accounts.workspaces.add",options,{route:"/v1/organizations/service_account\
s/{service_account_id}/workspaces",attributes:{"anthropic.organization.service_account.id":serviceAccountID},createdIDAttribute:"anthropic.organization.service_\
account.workspace.id",createdIDField:"workspace_id"})})}remove(workspaceID,params,options){const{service_account_id}=params;return this._client.delete(path`/v1/organizations/service_accounts/${service_account_id}/workspaces/${workspaceID}`,
{...options,__span:startAPICallSpan(this._client,"anthropic.organization.service_accounts.workspaces.remove",options,{route:"/v1/organizations/service_accounts/\
{service_account_id}/workspaces/{workspace_id}",attributes:{"anthropic.organization.service_account.id":service_account_id,"anthropic.organization.service_accou\
nt.workspace.id":workspaceID}})})}}var service_accounts_service_accounts_ServiceAccounts=(()=>{class ServiceAccounts2 extends APIResource{constructor(){super(...arguments),
this.workspaces=new service_accounts_workspaces_Workspaces(this._client)}create(body,options){return this._client.post("/v1/organizations/service_accounts",{body,
...options,__span:startAPICallSpan(this._client,"anthropic.organization.service_accounts.create",options,{route:"/v1/organizations/service_accounts",createdIDAttribute:"\
anthropic.organization.service_account.id"})})}retrieve(serviceAccountID,options){return this._client.get(path`/v1/organizations/service_accounts/${serviceAccountID}`,
{...options,__span:startAPICallSpan(this._client,"anthropic.organization.service_accounts.retrieve",options,{route:"/v1/organizations/service_accounts/{service_\
account_id}",attributes:{"anthropic.organization.service_account.id":serviceAccountID}})})}update(serviceAccountID,body,options){return this._client.post(path`/v1/organizations/service_accounts/${serviceAccountID}`,
{body,...options,__span:startAPICallSpan(this._client,"anthropic.organization.service_accounts.update",options,{route:"/v1/organizations/service_accounts/{servi\
ce_account_id}",attributes:{"anthropic.organization.service_account.id":serviceAccountID}})})}list(query={},options){return this._client.getAPIList("/v1/organiz\
ations/service_accounts",PageCursor,{query,...options,__span:startAPICallSpan(this._client,"anthropic.organization.service_accounts.list",options,{route:"/v1/or\
ganizations/service_accounts",queryParams:["include_archived","limit","page"]})})}archive(serviceAccountID,options){return this._client.post(path`/v1/organizations/service_accounts/${serviceAccountID}/archive`,
{...options,__span:startAPICallSpan(this._client,"anthropic.organization.service_accounts.archive",options,{route:"/v1/organizations/service_accounts/{service_a\
ccount_id}/archive",attributes:{"anthropic.organization.service_account.id":serviceAccountID}})})}}return ServiceAccounts2.Workspaces=service_accounts_workspaces_Workspaces,
ServiceAccounts2})();class effective_Effective extends APIResource{list(query={},options){return this._client.getAPIList("/v1/organizations/spend_limits/effecti\
ve",PageCursor,{query,...options,__span:startAPICallSpan(this._client,"anthropic.organization.spend_limits.effective.list",options,{route:"/v1/organizations/spe\
nd_limits/effective",queryParams:["limit","page","period","user_ids"]})})}}class increase_requests_IncreaseRequests extends APIResource{retrieve(spendLimitIncreaseRequestID,options){
return this._client.get(path`/v1/organizations/spend_limit_increase_requests/${spendLimitIncreaseRequestID}`,{...options,__span:startAPICallSpan(this._client,"a\
nthropic.organization.spend_limits.increase_requests.retrieve",options,{route:"/v1/organizations/spend_limit_increase_requests/{spend_limit_increase_request_id}",
attributes:{"anthropic.organization.spend_limit_increase_request.id":spendLimitIncreaseRequestID}})})}list(query={},options){return this._client.getAPIList("/v1\
/organizations/spend_limit_increase_requests",PageCursor,{query,...options,__span:startAPICallSpan(this._client,"anthropic.organization.spend_limits.increase_re\
quests.list",options,{route:"/v1/organizations/spend_limit_increase_requests",queryParams:["actor_ids","limit","page","status"]})})}approve(spendLimitIncreaseRequestID,body,options){
return this._client.post(path`/v1/organizations/spend_limit_increase_requests/${spendLimitIncreaseRequestID}/approve`,{body,...options,__span:startAPICallSpan(this.
_client,"anthropic.organization.spend_limits.increase_requests.approve",options,{route:"/v1/organizations/spend_limit_increase_requests/{spend_limit_increase_re\
quest_id}/approve",attributes:{"anthropic.organization.spend_limit_increase_request.id":spendLimitIncreaseRequestID}})})}deny(spendLimitIncreaseRequestID,body,options){
return this._client.post(path`/v1/organizations/spend_limit_increase_requests/${spendLimitIncreaseRequestID}/deny`,{body,...options,__span:startAPICallSpan(this.
_client,"anthropic.organization.spend_limits.increase_requests.deny",options,{route:"/v1/organizations/spend_limit_increase_requests/{spend_limit_increase_reque\
st_id}/deny",attributes:{"anthropic.organization.spend_limit_increase_request.id":spendLimitIncreaseRequestID}})})}}var spend_limits_SpendLimits=(()=>{class SpendLimits2 extends APIResource{constructor(){
super(...arguments),this.effective=new effective_Effective(this._client),this.increaseRequests=new increase_requests_IncreaseRequests(this._client)}}return SpendLimits2.
Effective=effective_Effective,SpendLimits2.IncreaseRequests=increase_requests_IncreaseRequests,SpendLimits2})();class organization_telemetry_destinations_workspaces_Workspaces extends APIResource{list(destinationID,query={},options){
return this._client.getAPIList(path`/v1/organizations/telemetry_destinations/${destinationID}/workspaces`,PageCursor,{query,...options,__span:startAPICallSpan(this.
_client,"anthropic.organization.telemetry_destinations.workspaces.list",options,{route:"/v1/organizations/telemetry_destinations/{destination_id}/workspaces",queryParams:[
"limit","page"],attributes:{"anthropic.organization.telemetry_destination.id":destinationID}})})}add(workspaceID,params,options){const{destination_id}=params;return this.
_client.post(path`/v1/organizations/telemetry_destinations/${destination_id}/workspaces/${workspaceID}`,{...options,__span:startAPICallSpan(this._client,"anthro\
pic.organization.telemetry_destinations.workspaces.add",options,{route:"/v1/organizations/telemetry_destinations/{destination_id}/workspaces/{workspace_id}",attributes:{
"anthropic.organization.telemetry_destination.id":destination_id,"anthropic.organization.telemetry_destination.workspace.id":workspaceID}})})}remove(workspaceID,params,options){
const{destination_id}=params;return this._client.delete(path`/v1/organizations/telemetry_destinations/${destination_id}/workspaces/${workspaceID}`,{...options,__span:startAPICallSpan(
this._client,"anthropic.organization.telemetry_destinations.workspaces.remove",options,{route:"/v1/organizations/telemetry_destinations/{destination_id}/workspa\
ces/{workspace_id}",attributes:{"anthropic.organization.telemetry_destination.id":destination_id,"anthropic.organization.telemetry_destination.workspace.id":workspaceID}})})}}
var telemetry_destinations_TelemetryDestinations=(()=>{class TelemetryDestinations2 extends APIResource{constructor(){super(...arguments),this.workspaces=new organization_telemetry_destinations_workspaces_Workspaces(
this._client)}create(body,options){return this._client.post("/v1/organizations/telemetry_destinations",{body,...options,__span:startAPICallSpan(this._client,"an\
thropic.organization.telemetry_destinations.create",options,{route:"/v1/organizations/telemetry_destinations",createdIDAttribute:"anthropic.organization.telemet\
ry_destination.id"})})}retrieve(destinationID,options){return this._client.get(path`/v1/organizations/telemetry_destinations/${destinationID}`,{...options,__span:startAPICallSpan(
this._client,"anthropic.organization.telemetry_destinations.retrieve",options,{route:"/v1/organizations/telemetry_destinations/{destination_id}",attributes:{"an\
thropic.organization.telemetry_destination.id":destinationID}})})}update(destinationID,body,options){return this._client.post(path`/v1/organizations/telemetry_destinations/${destinationID}`,
{body,...options,__span:startAPICallSpan(this._client,"anthropic.organization.telemetry_destinations.update",options,{route:"/v1/organizations/telemetry_destina\
tions/{destination_id}",attributes:{"anthropic.organization.telemetry_destination.id":destinationID}})})}list(query={},options){return this._client.getAPIList("\
/v1/organizations/telemetry_destinations",PageCursor,{query,...options,__span:startAPICallSpan(this._client,"anthropic.organization.telemetry_destinations.list",
options,{route:"/v1/organizations/telemetry_destinations",queryParams:["limit","page","workspace_ids"]})})}delete(destinationID,options){return this._client.delete(
path`/v1/organizations/telemetry_destinations/${destinationID}`,{...options,__span:startAPICallSpan(this._client,"anthropic.organization.telemetry_destinations.\
delete",options,{route:"/v1/organizations/telemetry_destinations/{destination_id}",attributes:{"anthropic.organization.telemetry_destination.id":destinationID}})})}test(destinationID,options){
return this._client.post(path`/v1/organizations/telemetry_destinations/${destinationID}/test`,{...options,__span:startAPICallSpan(this._client,"anthropic.organi\
zation.telemetry_destinations.test",options,{route:"/v1/organizations/telemetry_destinations/{destination_id}/test",attributes:{"anthropic.organization.telemetr\
y_destination.id":destinationID}})})}}return TelemetryDestinations2.Workspaces=organization_telemetry_destinations_workspaces_Workspaces,TelemetryDestinations2})();
class workspaces_members_Members extends APIResource{retrieve(userID,params,options){const{workspace_id}=params;return this._client.get(path`/v1/organizations/workspaces/${workspace_id}/members/${userID}`,
{...options,__span:startAPICallSpan(this._client,"anthropic.organization.workspaces.members.retrieve",options,{route:"/v1/organizations/workspaces/{workspace_id\
}/members/{user_id}",attributes:{"anthropic.organization.workspace.id":workspace_id,"anthropic.organization.workspace.member.id":userID}})})}update(userID,params,options){
const{workspace_id,...body}=params;return this._client.post(path`/v1/organizations/workspaces/${workspace_id}/members/${userID}`,{body,...options,__span:startAPICallSpan(
this._client,"anthropic.organization.workspaces.members.update",options,{route:"/v1/organizations/workspaces/{workspace_id}/members/{user_id}",attributes:{"anth\
ropic.organization.workspace.id":workspace_id,"anthropic.organization.workspace.member.id":userID}})})}list(workspaceID,query={},options){return this._client.getAPIList(
path`/v1/organizations/workspaces/${workspaceID}/members`,Page,{query,...options,__span:startAPICallSpan(this._client,"anthropic.organization.workspaces.members\
.list",options,{route:"/v1/organizations/workspaces/{workspace_id}/members",queryParams:["after_id","before_id","limit"],attributes:{"anthropic.organization.wor\
kspace.id":workspaceID}})})}add(workspaceID,body,options){return this._client.post(path`/v1/organizations/workspaces/${workspaceID}/members`,{body,...options,__span:startAPICallSpan(
this._client,"anthropic.organization.workspaces.members.add",options,{route:"/v1/organizations/workspaces/{workspace_id}/members",attributes:{"anthropic.organiz\
ation.workspace.id":workspaceID},createdIDAttribute:"anthropic.organization.workspace.member.id",createdIDField:"user_id"})})}remove(userID,params,options){const{
workspace_id}=params;return this._client.delete(path`/v1/organizations/workspaces/${workspace_id}/members/${userID}`,{...options,__span:startAPICallSpan(this._client,
"anthropic.organization.workspaces.members.remove",options,{route:"/v1/organizations/workspaces/{workspace_id}/members/{user_id}",attributes:{"anthropic.organiz\
ation.workspace.id":workspace_id,"anthropic.organization.workspace.member.id":userID}})})}}class workspaces_rate_limits_RateLimits extends APIResource{update(rateLimitID,params,options){
const{workspace_id,...body}=params;return this._client.post(path`/v1/organizations/workspaces/${workspace_id}/rate_limits/${rateLimitID}`,{body,...options,__span:startAPICallSpan(
this._client,"anthropic.organization.workspaces.rate_limits.update",options,{route:"/v1/organizations/workspaces/{workspace_id}/rate_limits/{rate_limit_id}",attributes:{
"anthropic.organization.workspace.id":workspace_id,"anthropic.organization.workspace.rate_limit.id":rateLimitID}})})}list(workspaceID,query={},options){return this.
_client.getAPIList(path`/v1/organizations/workspaces/${workspaceID}/rate_limits`,PageCursor,{query,...options,__span:startAPICallSpan(this._client,"anthropic.or\
ganization.workspaces.rate_limits.list",options,{route:"/v1/organizations/workspaces/{workspace_id}/rate_limits",queryParams:["group_type","include_inherited","\
limit","page"],attributes:{"anthropic.organization.workspace.id":workspaceID}})})}}class workspaces_service_accounts_ServiceAccounts extends APIResource{retrieve(serviceAccountID,params,options){
const{workspace_id}=params;return this._client.get(path`/v1/organizations/workspaces/${workspace_id}/service_accounts/${serviceAccountID}`,{...options,__span:startAPICallSpan(
this._client,"anthropic.organization.workspaces.service_accounts.retrieve",options,{route:"/v1/organizations/workspaces/{workspace_id}/service_accounts/{service\
_account_id}",attributes:{"anthropic.organization.workspace.id":workspace_id,"anthropic.organization.workspace.service_account.id":serviceAccountID}})})}update(serviceAccountID,params,options){
const{workspace_id,...body}=params;return this._client.post(path`/v1/organizations/workspaces/${workspace_id}/service_accounts/${serviceAccountID}`,{body,...options,
__span:startAPICallSpan(this._client,"anthropic.organization.workspaces.service_accounts.update",options,{route:"/v1/organizations/workspaces/{workspace_id}/ser\
vice_accounts/{service_account_id}",attributes:{"anthropic.organization.workspace.id":workspace_id,"anthropic.organization.workspace.service_account.id":serviceAccountID}})})}list(workspaceID,query={},options){
return this._client.getAPIList(path`/v1/organizations/workspaces/${workspaceID}/service_accounts`,PageCursor,{query,...options,__span:startAPICallSpan(this._client,
"anthropic.organization.workspaces.service_accounts.list",options,{route:"/v1/organizations/workspaces/{workspace_id}/service_accounts",queryParams:["limit","pa\
ge"],attributes:{"anthropic.organization.workspace.id":workspaceID}})})}add(workspaceID,body,options){return this._client.post(path`/v1/organizations/workspaces/${workspaceID}/service_accounts`,
{body,...options,__span:startAPICallSpan(this._client,"anthropic.organization.workspaces.service_accounts.add",options,{route:"/v1/organizations/workspaces/{wor\
kspace_id}/service_accounts",attributes:{"anthropic.organization.workspace.id":workspaceID},createdIDAttribute:"anthropic.organization.workspace.service_account\
.id",createdIDField:"service_account_id"})})}remove(serviceAccountID,params,options){const{workspace_id}=params;return this._client.delete(path`/v1/organizations/workspaces/${workspace_id}/service_accounts/${serviceAccountID}`,
{...options,__span:startAPICallSpan(this._client,"anthropic.organization.workspaces.service_accounts.remove",options,{route:"/v1/organizations/workspaces/{works\
pace_id}/service_accounts/{service_account_id}",attributes:{"anthropic.organization.workspace.id":workspace_id,"anthropic.organization.workspace.service_account\
.id":serviceAccountID}})})}}var BAAConfirmationRequiredError=(()=>{class BAAConfirmationRequiredError2 extends core_error.v7{}return BAAConfirmationRequiredError2.
_errorName="BAAConfirmationRequiredError",BAAConfirmationRequiredError2})(),KeyProfileMismatchError=(()=>{class KeyProfileMismatchError2 extends core_error.v7{}
return KeyProfileMismatchError2._errorName="KeyProfileMismatchError",KeyProfileMismatchError2})(),StorageProfileMismatchError=(()=>{class StorageProfileMismatchError2 extends core_error.
v7{}return StorageProfileMismatchError2._errorName="StorageProfileMismatchError",StorageProfileMismatchError2})(),UserProfileClearedError=(()=>{class UserProfileClearedError2 extends core_error.
v7{}return UserProfileClearedError2._errorName="UserProfileClearedError",UserProfileClearedError2})(),WorkspaceMemberLimitExceededError=(()=>{class WorkspaceMemberLimitExceededError2 extends core_error.
v7{}return WorkspaceMemberLimitExceededError2._errorName="WorkspaceMemberLimitExceededError",WorkspaceMemberLimitExceededError2})(),WorkspacePolicyViolationError=(()=>{
class WorkspacePolicyViolationError2 extends core_error.v7{}return WorkspacePolicyViolationError2._errorName="WorkspacePolicyViolationError",WorkspacePolicyViolationError2})(),
StorageAttachedDuringArchiveError=(()=>{class StorageAttachedDuringArchiveError2 extends core_error.fK{}return StorageAttachedDuringArchiveError2._errorName="St\
orageAttachedDuringArchiveError",StorageAttachedDuringArchiveError2})(),WorkspaceCreatedIncompleteError=(()=>{class WorkspaceCreatedIncompleteError2 extends core_error.
us{}return WorkspaceCreatedIncompleteError2._errorName="WorkspaceCreatedIncompleteError",WorkspaceCreatedIncompleteError2})(),organization_workspaces_workspaces_Workspaces=(()=>{
class Workspaces2 extends APIResource{constructor(){super(...arguments),this.rateLimits=new workspaces_rate_limits_RateLimits(this._client),this.members=new workspaces_members_Members(
this._client),this.serviceAccounts=new workspaces_service_accounts_ServiceAccounts(this._client)}create(body,options){return this._client.post("/v1/organization\
s/workspaces",{body,...options,__span:startAPICallSpan(this._client,"anthropic.organization.workspaces.create",options,{route:"/v1/organizations/workspaces",createdIDAttribute:"\
anthropic.organization.workspace.id"})})}retrieve(workspaceID,options){return this._client.get(path`/v1/organizations/workspaces/${workspaceID}`,{...options,__span:startAPICallSpan(
this._client,"anthropic.organization.workspaces.retrieve",options,{route:"/v1/organizations/workspaces/{workspace_id}",attributes:{"anthropic.organization.works\
pace.id":workspaceID}})})}update(workspaceID,body,options){return this._client.post(path`/v1/organizations/workspaces/${workspaceID}`,{body,...options,__span:startAPICallSpan(
this._client,"anthropic.organization.workspaces.update",options,{route:"/v1/organizations/workspaces/{workspace_id}",attributes:{"anthropic.organization.workspa\
ce.id":workspaceID}})})}list(query={},options){return this._client.getAPIList("/v1/organizations/workspaces",Page,{query,...options,__span:startAPICallSpan(this.
_client,"anthropic.organization.workspaces.list",options,{route:"/v1/organizations/workspaces",queryParams:["after_id","before_id","ids","include_archived","inc\
lude_default","limit","user_profile_ids"]})})}archive(workspaceID,options){return this._client.post(path`/v1/organizations/workspaces/${workspaceID}/archive`,{...options,
__span:startAPICallSpan(this._client,"anthropic.organization.workspaces.archive",options,{route:"/v1/organizations/workspaces/{workspace_id}/archive",attributes:{
"anthropic.organization.workspace.id":workspaceID}})})}}return Workspaces2.BAAConfirmationRequiredError=BAAConfirmationRequiredError,Workspaces2.KeyProfileMismatchError=
KeyProfileMismatchError,Workspaces2.StorageProfileMismatchError=StorageProfileMismatchError,Workspaces2.UserProfileClearedError=UserProfileClearedError,Workspaces2.
WorkspaceMemberLimitExceededError=WorkspaceMemberLimitExceededError,Workspaces2.WorkspacePolicyViolationError=WorkspacePolicyViolationError,Workspaces2.StorageAttachedDuringArchiveError=
StorageAttachedDuringArchiveError,Workspaces2.WorkspaceCreatedIncompleteError=WorkspaceCreatedIncompleteError,Workspaces2.RateLimits=workspaces_rate_limits_RateLimits,
Workspaces2.Members=workspaces_members_Members,Workspaces2.ServiceAccounts=workspaces_service_accounts_ServiceAccounts,Workspaces2})(),OrgMemberLimitExceededError=(()=>{
class OrgMemberLimitExceededError2 extends core_error.v7{}return OrgMemberLimitExceededError2._errorName="OrgMemberLimitExceededError",OrgMemberLimitExceededError2})(),
APIKeyRequesterUnconfirmedError=(()=>{class APIKeyRequesterUnconfirmedError2 extends core_error.Ll{}return APIKeyRequesterUnconfirmedError2._errorName="APIKeyRe\
questerUnconfirmedError",APIKeyRequesterUnconfirmedError2})(),RBACRoleNotFoundError=(()=>{class RBACRoleNotFoundError2 extends core_error.m_{}return RBACRoleNotFoundError2.
_errorName="RBACRoleNotFoundError",RBACRoleNotFoundError2})(),ConcurrentMembershipChangeError=(()=>{class ConcurrentMembershipChangeError2 extends core_error.fK{}
return ConcurrentMembershipChangeError2._errorName="ConcurrentMembershipChangeError",ConcurrentMembershipChangeError2})(),ChangeOutcomeUnknownError=(()=>{class ChangeOutcomeUnknownError2 extends core_error.
us{}return ChangeOutcomeUnknownError2._errorName="ChangeOutcomeUnknownError",ChangeOutcomeUnknownError2})(),organization_Organization=(()=>{class Organization2 extends APIResource{constructor(){
super(...arguments),this.apiKeys=new api_keys_APIKeys(this._client),this.externalKeys=new external_keys_ExternalKeys(this._client),this.federation=new federation_Federation(
this._client),this.invites=new invites_Invites(this._client),this.serviceAccounts=new service_accounts_service_accounts_ServiceAccounts(this._client),this.users=
new organization_users_Users(this._client),this.workspaces=new organization_workspaces_workspaces_Workspaces(this._client),this.rateLimits=new organization_rate_limits_RateLimits(
this._client),this.complianceSettings=new compliance_settings_ComplianceSettings(this._client),this.analytics=new analytics_Analytics(this._client),this.spendLimits=
new spend_limits_SpendLimits(this._client),this.rbacGroups=new rbac_groups_rbac_groups_RBACGroups(this._client),this.rbacRoles=new rbac_roles_rbac_roles_RBACRoles(
this._client),this.plugins=new organization_plugins_plugins_Plugins(this._client),this.pluginMarketplaces=new plugin_marketplaces_PluginMarketplaces(this._client),
this.telemetryDestinations=new telemetry_destinations_TelemetryDestinations(this._client),this.academy=new academy_Academy(this._client)}retrieve(options){return this.
_client.get("/v1/organizations/me",{...options,__span:startAPICallSpan(this._client,"anthropic.organization.retrieve",options,{route:"/v1/organizations/me"})})}}
return Organization2.OrgMemberLimitExceededError=OrgMemberLimitExceededError,Organization2.APIKeyRequesterUnconfirmedError=APIKeyRequesterUnconfirmedError,Organization2.
RBACRoleNotFoundError=RBACRoleNotFoundError,Organization2.ConcurrentMembershipChangeError=ConcurrentMembershipChangeError,Organization2.ChangeOutcomeUnknownError=
ChangeOutcomeUnknownError,Organization2.APIKeys=api_keys_APIKeys,Organization2.OrgAPIKeyLimitExceededError=OrgAPIKeyLimitExceededError,Organization2.WorkspaceAPIKeyLimitExceededError=
WorkspaceAPIKeyLimitExceededError,Organization2.ExternalKeys=external_keys_ExternalKeys,Organization2.ExternalKeyInWorkspacePolicyError=ExternalKeyInWorkspacePolicyError,
Organization2.ExternalKeyValidationFailedError=ExternalKeyValidationFailedError,Organization2.ExternalKeyValidationTimedOutError=ExternalKeyValidationTimedOutError,
Organization2.ExternalKeyChangedError=ExternalKeyChangedError,Organization2.Federation=federation_Federation,Organization2.Invites=invites_Invites,Organization2.
AlreadyMemberError=AlreadyMemberError,Organization2.CannotInviteEmailsWithUnverifiedDomainsError=CannotInviteEmailsWithUnverifiedDomainsError,Organization2.EmailDomainNotAllowedError=
EmailDomainNotAllowedError,Organization2.InviteAlreadyExistsError=InviteAlreadyExistsError,Organization2.ServiceAccounts=service_accounts_service_accounts_ServiceAccounts,
Organization2.Users=organization_users_Users,Organization2.CannotRemoveLastMemberError=CannotRemoveLastMemberError,Organization2.Workspaces=organization_workspaces_workspaces_Workspaces,
Organization2.BAAConfirmationRequiredError=BAAConfirmationRequiredError,Organization2.KeyProfileMismatchError=KeyProfileMismatchError,Organization2.StorageProfileMismatchError=
StorageProfileMismatchError,Organization2.UserProfileClearedError=UserProfileClearedError,Organization2.WorkspaceMemberLimitExceededError=WorkspaceMemberLimitExceededError,
Organization2.WorkspacePolicyViolationError=WorkspacePolicyViolationError,Organization2.StorageAttachedDuringArchiveError=StorageAttachedDuringArchiveError,Organization2.
WorkspaceCreatedIncompleteError=WorkspaceCreatedIncompleteError,Organization2.RateLimits=organization_rate_limits_RateLimits,Organization2.ComplianceSettings=compliance_settings_ComplianceSettings,
Organization2.ComplianceAPIInUseError=ComplianceAPIInUseError,Organization2.Analytics=analytics_Analytics,Organization2.SpendLimits=spend_limits_SpendLimits,Organization2.
RBACGroups=rbac_groups_rbac_groups_RBACGroups,Organization2.RBACGroupGrantsOwnerAccessError=RBACGroupGrantsOwnerAccessError,Organization2.RBACGroupOwnerAccessUnconfirmedError=
RBACGroupOwnerAccessUnconfirmedError,Organization2.RBACRoles=rbac_roles_rbac_roles_RBACRoles,Organization2.Plugins=organization_plugins_plugins_Plugins,Organization2.
ScanFailedError=ScanFailedError,Organization2.PluginNameTakenError=PluginNameTakenError,Organization2.ScanPendingError=ScanPendingError,Organization2.RegistrationPendingError=
RegistrationPendingError,Organization2.PluginMarketplaces=plugin_marketplaces_PluginMarketplaces,Organization2.TelemetryDestinations=telemetry_destinations_TelemetryDestinations,
Organization2.Academy=academy_Academy,Organization2})();class resources_skills_versions_Versions extends APIResource{create(skillID,params,options){const{workspace_id,
...body}=params;return this._client.post(path`/v1/skills/${skillID}/versions`,multipartFormRequestOptions({body,...options,headers:buildHeaders([{...workspace_id!=
null?{"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__span:startAPICallSpan(this._client,"anthropic.skills.versions.create",options,{route:"\
/v1/skills/{skill_id}/versions",attributes:{"anthropic.skill.id":skillID},createdIDAttribute:"anthropic.skill.version.id"})},this._client,!1))}retrieve(version,params,options){
const{skill_id,workspace_id}=params;return this._client.get(path`/v1/skills/${skill_id}/versions/${version}`,{...options,headers:buildHeaders([{...workspace_id!=
null?{"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__span:startAPICallSpan(this._client,"anthropic.skills.versions.retrieve",options,{route:"\
/v1/skills/{skill_id}/versions/{version}",attributes:{"anthropic.skill.id":skill_id,"anthropic.skill.version.id":version}})})}list(skillID,params={},options){const{
workspace_id,...query}=params??{};return this._client.getAPIList(path`/v1/skills/${skillID}/versions`,PageCursor,{query,...options,headers:buildHeaders([{...workspace_id!=
null?{"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__span:startAPICallSpan(this._client,"anthropic.skills.versions.list",options,{route:"/v\
1/skills/{skill_id}/versions",queryParams:["limit","page"],attributes:{"anthropic.skill.id":skillID}})})}delete(version,params,options){const{skill_id,workspace_id}=params;
return this._client.delete(path`/v1/skills/${skill_id}/versions/${version}`,{...options,headers:buildHeaders([{...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:
void 0},options?.headers]),__span:startAPICallSpan(this._client,"anthropic.skills.versions.delete",options,{route:"/v1/skills/{skill_id}/versions/{version}",attributes:{
"anthropic.skill.id":skill_id,"anthropic.skill.version.id":version}})})}}var SkillReadBlockedUndecryptableError=(()=>{class SkillReadBlockedUndecryptableError2 extends core_error.
fK{}return SkillReadBlockedUndecryptableError2._errorName="SkillReadBlockedUndecryptableError",SkillReadBlockedUndecryptableError2})(),skills_skills_Skills=(()=>{
class Skills2 extends APIResource{constructor(){super(...arguments),this.versions=new resources_skills_versions_Versions(this._client)}create(params,options){const{
workspace_id,...body}=params;return this._client.post("/v1/skills",multipartFormRequestOptions({body,...options,headers:buildHeaders([{...workspace_id!=null?{"a\
nthropic-workspace-id":workspace_id}:void 0},options?.headers]),__span:startAPICallSpan(this._client,"anthropic.skills.create",options,{route:"/v1/skills",createdIDAttribute:"\
anthropic.skill.id"})},this._client,!1))}retrieve(skillID,params={},options){const{workspace_id}=params??{};return this._client.get(path`/v1/skills/${skillID}`,
{...options,headers:buildHeaders([{...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__span:startAPICallSpan(this._client,
"anthropic.skills.retrieve",options,{route:"/v1/skills/{skill_id}",attributes:{"anthropic.skill.id":skillID}})})}list(params={},options){const{workspace_id,...query}=params??
{};return this._client.getAPIList("/v1/skills",PageCursor,{query,...options,headers:buildHeaders([{...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:
void 0},options?.headers]),__span:startAPICallSpan(this._client,"anthropic.skills.list",options,{route:"/v1/skills",queryParams:["limit","page","source"]})})}delete(skillID,params={},options){
const{workspace_id}=params??{};return this._client.delete(path`/v1/skills/${skillID}`,{...options,headers:buildHeaders([{...workspace_id!=null?{"anthropic-works\
pace-id":workspace_id}:void 0},options?.headers]),__span:startAPICallSpan(this._client,"anthropic.skills.delete",options,{route:"/v1/skills/{skill_id}",attributes:{
"anthropic.skill.id":skillID}})})}}return Skills2.SkillReadBlockedUndecryptableError=SkillReadBlockedUndecryptableError,Skills2.Versions=resources_skills_versions_Versions,
Skills2})();class action_urls_ActionURLs extends APIResource{create(userProfileID,params,options){const{workspace_id,...body}=params;return this._client.post(path`/v1/user_profiles/${userProfileID}/action_urls`,
{body,...options,headers:buildHeaders([{...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__sensitiveProperties:[["url"]],
__span:startAPICallSpan(this._client,"anthropic.user_profiles.action_urls.create",options,{route:"/v1/user_profiles/{user_profile_id}/action_urls",attributes:{"\
anthropic.user_profile.id":userProfileID}})})}}var UserProfileNotFoundError=(()=>{class UserProfileNotFoundError2 extends core_error.v7{}return UserProfileNotFoundError2.
_errorName="UserProfileNotFoundError",UserProfileNotFoundError2})(),UserProfileRequiredError=(()=>{class UserProfileRequiredError2 extends core_error.v7{}return UserProfileRequiredError2.
_errorName="UserProfileRequiredError",UserProfileRequiredError2})(),UserProfileBillingNotAuthorizedError=(()=>{class UserProfileBillingNotAuthorizedError2 extends core_error.
Ll{}return UserProfileBillingNotAuthorizedError2._errorName="UserProfileBillingNotAuthorizedError",UserProfileBillingNotAuthorizedError2})(),UserProfileNotBillableError=(()=>{
class UserProfileNotBillableError2 extends core_error.Ll{}return UserProfileNotBillableError2._errorName="UserProfileNotBillableError",UserProfileNotBillableError2})(),
user_profiles_UserProfiles=(()=>{class UserProfiles2 extends APIResource{constructor(){super(...arguments),this.actionURLs=new action_urls_ActionURLs(this._client)}create(params,options){
const{workspace_id,...body}=params;return this._client.post("/v1/user_profiles",{body,...options,headers:buildHeaders([{...workspace_id!=null?{"anthropic-worksp\
ace-id":workspace_id}:void 0},options?.headers]),__span:startAPICallSpan(this._client,"anthropic.user_profiles.create",options,{route:"/v1/user_profiles",createdIDAttribute:"\
anthropic.user_profile.id"})})}retrieve(userProfileID,params={},options){const{workspace_id}=params??{};return this._client.get(path`/v1/user_profiles/${userProfileID}`,
{...options,headers:buildHeaders([{...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__span:startAPICallSpan(this._client,
"anthropic.user_profiles.retrieve",options,{route:"/v1/user_profiles/{user_profile_id}",attributes:{"anthropic.user_profile.id":userProfileID}})})}update(userProfileID,params,options){
const{workspace_id,...body}=params;return this._client.post(path`/v1/user_profiles/${userProfileID}`,{body,...options,headers:buildHeaders([{...workspace_id!=null?
{"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__span:startAPICallSpan(this._client,"anthropic.user_profiles.update",options,{route:"/v1/use\
r_profiles/{user_profile_id}",attributes:{"anthropic.user_profile.id":userProfileID}})})}list(params={},options){const{workspace_id,...query}=params??{};return this.
_client.getAPIList("/v1/user_profiles",PageCursor,{query,...options,headers:buildHeaders([{...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:void 0},
options?.headers]),__span:startAPICallSpan(this._client,"anthropic.user_profiles.list",options,{route:"/v1/user_profiles",queryParams:["enforcement_status","lim\
it","order","order_by","page"]})})}delete(userProfileID,params={},options){const{workspace_id}=params??{};return this._client.delete(path`/v1/user_profiles/${userProfileID}`,
{...options,headers:buildHeaders([{...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__span:startAPICallSpan(this._client,
"anthropic.user_profiles.delete",options,{route:"/v1/user_profiles/{user_profile_id}",attributes:{"anthropic.user_profile.id":userProfileID}})})}}return UserProfiles2.
UserProfileNotFoundError=UserProfileNotFoundError,UserProfiles2.UserProfileRequiredError=UserProfileRequiredError,UserProfiles2.UserProfileBillingNotAuthorizedError=
UserProfileBillingNotAuthorizedError,UserProfiles2.UserProfileNotBillableError=UserProfileNotBillableError,UserProfiles2.ActionURLs=action_urls_ActionURLs,UserProfiles2})();
const ERROR_CODE_CLASSES=new Map([["400 already_member",AlreadyMemberError],["400 approval_required",BetaApprovalRequiredError],["400 available_tools_limit_exce\
eded",AvailableToolsLimitExceededError],["400 baa_confirmation_required",BAAConfirmationRequiredError],["400 bundle_attachment_not_supported",BetaBundleAttachmentNotSupportedError],
["400 bundle_limit_exceeded",BetaBundleLimitExceededError],["400 bundle_on_call",BetaBundleOnCallError],["400 cannot_invite_emails_with_unverified_domains",CannotInviteEmailsWithUnverifiedDomainsError],
["400 cannot_remove_last_member",CannotRemoveLastMemberError],["400 cannot_sign_out_primary_owner",BetaCannotSignOutPrimaryOwnerError],["400 cannot_sign_out_sel\
f",BetaCannotSignOutSelfError],["400 claude_code_key_creator_not_member",ClaudeCodeKeyCreatorNotMemberError],["400 claude_code_version_too_old",ClaudeCodeVersionTooOldError],
["400 cmek_feature_unsupported",BetaCMEKFeatureUnsupportedError],["400 cmek_key_disabled",CMEKKeyDisabledError],["400 cmek_key_network_blocked",CMEKKeyNetworkBlockedError],
["400 cmek_not_approved",CMEKNotApprovedError],["400 cmek_not_ruled_out",BetaCMEKNotRuledOutError],["400 cmek_operation_unsupported",BetaCMEKOperationUnsupportedError],
["400 compaction_block_ambiguous",CompactionBlockAmbiguousError],["400 compaction_block_misplaced",CompactionBlockMisplacedError],["400 compaction_content_misma\
tch",CompactionContentMismatchError],["400 compaction_incomplete_turn",CompactionIncompleteTurnError],["400 compaction_nothing_to_summarize",CompactionNothingToSummarizeError],
["400 compaction_signature_invalid",CompactionSignatureInvalidError],["400 compaction_too_many_tool_references",CompactionTooManyToolReferencesError],["400 comp\
action_tool_changes_mismatch",CompactionToolChangesMismatchError],["400 compliance_api_in_use",ComplianceAPIInUseError],["400 connector_previously_removed",BetaConnectorPreviouslyRemovedError],
["400 connector_request_approved",BetaConnectorRequestApprovedError],["400 connector_request_denied",BetaConnectorRequestDeniedError],["400 connector_requires_s\
etup",BetaConnectorRequiresSetupError],["400 connector_unavailable",BetaConnectorUnavailableError],["400 credential_auth_required",BetaCredentialAuthRequiredError],
["400 credential_host_not_allowed",BetaCredentialHostNotAllowedError],["400 credential_host_restricted",BetaCredentialHostRestrictedError],["400 credential_limi\
t_exceeded",BetaCredentialLimitExceededError],["400 credential_read_only",BetaCredentialReadOnlyError],["400 document_text_limit_exceeded",DocumentTextLimitExceededError],
["400 domain_limit_exceeded",BetaDomainLimitExceededError],["400 domain_read_only",BetaDomainReadOnlyError],["400 email_domain_not_allowed",EmailDomainNotAllowedError],
["400 environment_archived",BetaEnvironmentArchivedError],["400 external_key_in_workspace_policy",ExternalKeyInWorkspacePolicyError],["400 external_key_not_foun\
d",BetaExternalKeyNotFoundError],["400 external_key_provider_mismatch",BetaExternalKeyProviderMismatchError],["400 external_key_validation_failed",ExternalKeyValidationFailedError],
["400 external_key_validation_timed_out",ExternalKeyValidationTimedOutError],["400 external_storage_in_use",BetaExternalStorageInUseError],["400 external_storag\
e_in_workspace_policy",BetaExternalStorageInWorkspacePolicyError],["400 external_storage_not_available",BetaExternalStorageNotAvailableError],["400 file_not_dow\
nloadable",FileNotDownloadableError],["400 gcp_project_not_verified",BetaGCPProjectNotVerifiedError],["400 grant_required",BetaGrantRequiredError],["400 human_r\
eview_not_available",BetaHumanReviewNotAvailableError],["400 human_review_on_with_external_storage",BetaHumanReviewOnWithExternalStorageError],["400 image_dimen\
sions_too_large",ImageDimensionsTooLargeError],["400 inference_geo_required",InferenceGeoRequiredError],["400 invalid_config_type_change",BetaInvalidConfigTypeChangeError],
["400 invalid_metadata",BetaInvalidMetadataError],["400 invalid_storage_arn",BetaInvalidStorageARNError],["400 invalid_tag_value",BetaInvalidTagValueError],["40\
0 invite_already_exists",InviteAlreadyExistsError],["400 ip_allowlist_cannot_remove_last_range",BetaIPAllowlistCannotRemoveLastRangeError],["400 ip_allowlist_du\
plicate_range",BetaIPAllowlistDuplicateRangeError],["400 ip_allowlist_range_too_broad",BetaIPAllowlistRangeTooBroadError],["400 ip_allowlist_too_many_changes",BetaIPAllowlistTooManyChangesError],
["400 ip_allowlist_too_many_ranges",BetaIPAllowlistTooManyRangesError],["400 ip_allowlist_would_lock_out",BetaIPAllowlistWouldLockOutError],["400 key_profile_mi\
smatch",KeyProfileMismatchError],["400 legal_attestation_required",BetaLegalAttestationRequiredError],["400 mcp_server_name_invalid",BetaMCPServerNameInvalidError],
["400 media_download_failed",MediaDownloadFailedError],["400 media_processing_failed",MediaProcessingFailedError],["400 org_api_key_limit_exceeded",OrgAPIKeyLimitExceededError],
["400 org_member_limit_exceeded",OrgMemberLimitExceededError],["400 organization_not_eligible",BetaOrganizationNotEligibleError],["400 organization_not_enrolled\
_in_beta",BetaOrganizationNotEnrolledInBetaError],["400 organization_on_hold",OrganizationOnHoldError],["400 organization_type_not_supported",OrganizationTypeNotSupportedError],
["400 organization_url_fetch_disabled",OrganizationURLFetchDisabledError],["400 parent_organization_required",ParentOrganizationRequiredError],["400 plugin_limi\
t_exceeded",BetaPluginLimitExceededError],["400 plugin_not_available",BetaPluginNotAvailableError],["400 provider_not_allowed",BetaProviderNotAllowedError],["40\
0 rbac_group_grants_owner_access",RBACGroupGrantsOwnerAccessError],["400 rbac_group_order_limit_exceeded",BetaRBACGroupOrderLimitExceededError],["400 rbac_group\
_owner_access_unconfirmed",RBACGroupOwnerAccessUnconfirmedError],["400 region_not_supported",BetaRegionNotSupportedError],["400 report_page_too_large",BetaReportPageTooLargeError],
["400 repository_limit_exceeded",BetaRepositoryLimitExceededError],["400 repository_not_available",BetaRepositoryNotAvailableError],["400 repository_read_only",
BetaRepositoryReadOnlyError],["400 repository_renamed",BetaRepositoryRenamedError],["400 repository_writable",BetaRepositoryWritableError],["400 request_body_en\
coding_invalid",RequestBodyEncodingInvalidError],["400 request_body_encoding_unsupported",RequestBodyEncodingUnsupportedError],["400 request_body_timeout",BetaRequestBodyTimeoutError],
["400 request_json_values_limit_exceeded",RequestJSONValuesLimitExceededError],["400 resumption_request_changed",BetaResumptionRequestChangedError],["400 resump\
tion_token_invalid",BetaResumptionTokenInvalidError],["400 resumption_token_required",BetaResumptionTokenRequiredError],["400 resumption_token_unusable",BetaResumptionTokenUnusableError],
["400 scan_failed",ScanFailedError],["400 settings_document_limit_exceeded",BetaSettingsDocumentLimitExceededError],["400 settings_history_limit_exceeded",BetaSettingsHistoryLimitExceededError],
["400 slack_channel_set_up_settings_refused",BetaSlackChannelSetUpSettingsRefusedError],["400 storage_attach_limit_reached",BetaStorageAttachLimitReachedError],
["400 storage_capacity_reached",BetaStorageCapacityReachedError],["400 storage_not_approved",BetaStorageNotApprovedError],["400 storage_not_attachable",BetaStorageNotAttachableError],
["400 storage_profile_mismatch",StorageProfileMismatchError],["400 storage_profile_still_required",BetaStorageProfileStillRequiredError],["400 storage_quota_exc\
eeded",StorageQuotaExceededError],["400 storage_verification_failed",BetaStorageVerificationFailedError],["400 tag_key_archived",BetaTagKeyArchivedError],["400 \
tag_key_not_list",BetaTagKeyNotListError],["400 tag_value_archived",BetaTagValueArchivedError],["400 tag_value_not_on_list",BetaTagValueNotOnListError],["400 th\
read_already_continued",ThreadAlreadyContinuedError],["400 thread_continue_in_flight",ThreadContinueInFlightError],["400 thread_fingerprint_mismatch",ThreadFingerprintMismatchError],
["400 thread_unsupported_request",ThreadUnsupportedRequestError],["400 too_many_connector_requests",BetaTooManyConnectorRequestsError],["400 too_many_connectors",
BetaTooManyConnectorsError],["400 too_many_listed_tag_values",BetaTooManyListedTagValuesError],["400 too_many_report_groups",BetaTooManyReportGroupsError],["400\
 too_many_unlisted_tag_values",BetaTooManyUnlistedTagValuesError],["400 tool_name_conflict",ToolNameConflictError],["400 tool_reference_unresolved",ToolReferenceUnresolvedError],
["400 transcripts_storage_required",BetaTranscriptsStorageRequiredError],["400 unknown_tag_key",BetaUnknownTagKeyError],["400 unsupported_charset",UnsupportedCharsetError],
["400 unsupported_region",BetaUnsupportedRegionError],["400 user_profile_cleared",UserProfileClearedError],["400 user_profile_not_found",UserProfileNotFoundError],
["400 user_profile_required",UserProfileRequiredError],["400 workspace_api_key_limit_exceeded",WorkspaceAPIKeyLimitExceededError],["400 workspace_human_review_d\
isabled",WorkspaceHumanReviewDisabledError],["400 workspace_member_limit_exceeded",WorkspaceMemberLimitExceededError],["400 workspace_policy_violation",WorkspacePolicyViolationError],
["402 linked_organization_billing_unavailable",LinkedOrganizationBillingUnavailableError],["402 linked_organization_spend_limit_reached",LinkedOrganizationSpendLimitReachedError],
["403 api_key_requester_unconfirmed",APIKeyRequesterUnconfirmedError],["403 api_key_scope_missing",BetaAPIKeyScopeMissingError],["403 cannot_sign_out_managed_me\
mber",BetaCannotSignOutManagedMemberError],["403 cannot_sign_out_membership_admin",BetaCannotSignOutMembershipAdminError],["403 cannot_sign_out_owner",BetaCannotSignOutOwnerError],
["403 cannot_sign_out_privileged_member",BetaCannotSignOutPrivilegedMemberError],["403 claude_tag_credentials_not_enabled",BetaClaudeTagCredentialsNotEnabledError],
["403 claude_tag_writes_not_enabled",BetaClaudeTagWritesNotEnabledError],["403 compliance_configuration_restricted",BetaComplianceConfigurationRestrictedError],
["403 environment_create_disabled",BetaEnvironmentCreateDisabledError],["403 environment_update_disabled",BetaEnvironmentUpdateDisabledError],["403 ip_allowlist\
_changes_disabled",BetaIPAllowlistChangesDisabledError],["403 ip_not_in_allowed_range",BetaIPNotInAllowedRangeError],["403 linked_billing_required",LinkedBillingRequiredError],
["403 organization_level_scoped_api_key_required",BetaOrganizationLevelScopedAPIKeyRequiredError],["403 organization_mcp_servers_disabled",BetaOrganizationMCPServersDisabledError],
["403 organization_media_urls_disabled",OrganizationMediaURLsDisabledError],["403 remote_sessions_not_enabled",BetaRemoteSessionsNotEnabledError],["403 sandbox_\
egress_restricted",SandboxEgressRestrictedError],["403 spend_limits_admin_api_writes_not_enabled",BetaSpendLimitsAdminAPIWritesNotEnabledError],["403 user_profi\
le_billing_not_authorized",UserProfileBillingNotAuthorizedError],["403 user_profile_not_billable",UserProfileNotBillableError],["404 eligibility_list_file_retir\
ed",BetaEligibilityListFileRetiredError],["404 eligibility_list_not_found",BetaEligibilityListNotFoundError],["404 environment_not_found",BetaEnvironmentNotFoundError],
["404 file_expired",FileExpiredError],["404 rbac_group_managed_settings_not_found",BetaRBACGroupManagedSettingsNotFoundError],["404 rbac_group_not_found",BetaRBACGroupNotFoundError],
["404 rbac_role_not_found",RBACRoleNotFoundError],["404 slack_channel_set_up_environment_not_found",BetaSlackChannelSetUpEnvironmentNotFoundError],["404 thread_\
not_found",ThreadNotFoundError],["409 concurrent_membership_change",ConcurrentMembershipChangeError],["409 credential_already_exists",BetaCredentialAlreadyExistsError],
["409 credential_host_in_use",BetaCredentialHostInUseError],["409 domain_already_exists",BetaDomainAlreadyExistsError],["409 external_key_changed",ExternalKeyChangedError],
["409 gcp_project_controlled_by_another_organization",BetaGCPProjectControlledByAnotherOrganizationError],["409 ip_allowlist_busy",BetaIPAllowlistBusyError],["4\
09 ip_allowlist_version_mismatch",BetaIPAllowlistVersionMismatchError],["409 plugin_name_taken",PluginNameTakenError],["409 scan_pending",ScanPendingError],["40\
9 skill_name_taken",SkillNameTakenError],["409 skill_read_blocked_undecryptable",SkillReadBlockedUndecryptableError],["409 slack_channel_set_up_settings_conflic\
t",BetaSlackChannelSetUpSettingsConflictError],["409 storage_already_registered",BetaStorageAlreadyRegisteredError],["409 storage_attached_during_archive",StorageAttachedDuringArchiveError],
["409 storage_changed_concurrently",BetaStorageChangedConcurrentlyError],["409 storage_in_use",BetaStorageInUseError],["409 workspace_changed_concurrently",BetaWorkspaceChangedConcurrentlyError],
["412 heartbeat_precondition_failed",BetaHeartbeatPreconditionFailedError],["413 request_body_too_large_after_decoding",RequestBodyTooLargeAfterDecodingError],[
"429 contract_spend_limit_reached",ContractSpendLimitReachedError],["429 enforced_spend_limit_reached",EnforcedSpendLimitReachedError],["429 ramp_limit_exceeded",
RampLimitExceededError],["429 schema_compilation_rate_limit_exceeded",SchemaCompilationRateLimitExceededError],["503 authorization_check_unavailable",BetaAuthorizationCheckUnavailableError],
["503 block_not_recorded",BetaBlockNotRecordedError],["503 block_not_removed",BetaBlockNotRemovedError],["503 change_outcome_unknown",ChangeOutcomeUnknownError],
["503 cmek_context_unavailable",CMEKContextUnavailableError],["503 cmek_key_unreachable",CMEKKeyUnreachableError],["503 registration_pending",RegistrationPendingError],
["503 storage_not_ready",StorageNotReadyError],["503 workspace_created_incomplete",WorkspaceCreatedIncompleteError],["529 compaction_unavailable",CompactionUnavailableError],
["529 resumption_token_check_unavailable",BetaResumptionTokenCheckUnavailableError]]),GRANT_TYPE_JWT_BEARER="urn:ietf:params:oauth:grant-type:jwt-bearer",GRANT_TYPE_REFRESH_TOKEN="\
refresh_token",TOKEN_ENDPOINT="/v1/oauth/token",OAUTH_API_BETA_HEADER="oauth-2025-04-20",FEDERATION_BETA_HEADER="oidc-federation-2026-04-01",ADVISORY_REFRESH_THRESHOLD_IN_SECONDS=120,
MANDATORY_REFRESH_THRESHOLD_IN_SECONDS=30,ADVISORY_REFRESH_BACKOFF_IN_SECONDS=5,MAX_TOKEN_RESPONSE_BYTES=1<<20;function requireSecureTokenEndpoint(baseURL){if(!baseURL)
return;let u;try{u=new URL(baseURL)}catch(err){throw baseURL.includes("@")?new WorkloadIdentityError("Invalid token endpoint base URL (the URL is left out becau\
se it may hold a password)"):new WorkloadIdentityError(`Invalid token endpoint base URL "${baseURL}": ${err}`)}if(u.protocol==="https:")return;const host=u.hostname.
toLowerCase().replace(/^\[|\]$/g,"");if(!(u.protocol==="http:"&&(host==="localhost"||host==="127.0.0.1"||host==="::1")))throw baseURL.includes("@")?new WorkloadIdentityError(
"Refusing to send credential over non-https token endpoint (the URL is left out because it may hold a password)"):new WorkloadIdentityError(`Refusing to send cr\
edential over non-https token endpoint "${baseURL}"`)}async function parseTokenResponse(resp,requestId){const text=await readLimitedText(resp);let data;try{data=
JSON.parse(text)}catch{throw new WorkloadIdentityError(`Token endpoint returned non-JSON response (status ${resp.status})`,resp.status,redactSensitive(text),requestId)}
if(!data.access_token)throw new WorkloadIdentityError(`Token endpoint response missing access_token: ${JSON.stringify(redactSensitive(data))}`,resp.status,redactSensitive(
data),requestId);if(data.token_type&&data.token_type.toLowerCase()!=="bearer")throw new WorkloadIdentityError(`Token endpoint response: unsupported token_type "${data.
token_type}" (want Bearer)`,resp.status,redactSensitive(data),requestId);return data}const MAX_ERROR_BODY_CHARS=2e3,SAFE_ERROR_KEYS=new Set(["error","error_desc\
ription","error_uri"]);function redactSensitive(body){if(body==null)return body;if(typeof body=="string"){let parsed;try{parsed=JSON.parse(body)}catch{return body.
length<=MAX_ERROR_BODY_CHARS?body:body.slice(0,MAX_ERROR_BODY_CHARS)+`... <${body.length-MAX_ERROR_BODY_CHARS} more chars>`}return JSON.stringify(redactSensitive(
parsed))}if(typeof body=="object"&&!Array.isArray(body)){const out={};for(const[k,v]of Object.entries(body))SAFE_ERROR_KEYS.has(k)&&(out[k]=v);return out}return null}
async function writeCredentialsFileAtomic(targetPath,data){const{TrustedPath,writeSecretFile}=await __webpack_require__.e(9048).then(__webpack_require__.bind(__webpack_require__,
29048));await writeSecretFile(TrustedPath.trust(targetPath),JSON.stringify(data,null,2))}async function readLimitedText(resp){if(!resp.body)return"";const chunks=[];
let received=0;for await(const value of(0,shims.LK)(resp.body)){if(received+value.length>MAX_TOKEN_RESPONSE_BYTES){const remaining=MAX_TOKEN_RESPONSE_BYTES-received;
remaining>0&&chunks.push(value.subarray(0,remaining));break}chunks.push(value),received+=value.length}let merged;if(chunks.length===1)merged=chunks[0];else{merged=
new Uint8Array(chunks.reduce((n,c)=>n+c.length,0));let offset=0;for(const c of chunks)merged.set(c,offset),offset+=c.length}return new TextDecoder("utf-8").decode(
merged)}var WorkloadIdentityError=(()=>{class WorkloadIdentityError2 extends core_error.pJ{constructor(message,statusCode=null,body=null,requestId=null){super(message),
this.statusCode=statusCode,this.body=body,this.requestId=requestId}}return WorkloadIdentityError2._errorName="WorkloadIdentityError",WorkloadIdentityError2})();
function nowAsSeconds(){return Math.floor(Date.now()/1e3)}class TokenCache{constructor(provider,onAdvisoryRefreshError){this.cached=null,this.pendingRefresh=null,
this.nextForce=!1,this.lastAdvisoryError=0,this.provider=provider,this.onAdvisoryRefreshError=onAdvisoryRefreshError}async getToken(){const force=this.nextForce;
this.nextForce=!1;const cached=this.cached;if(force||cached==null)return(await this.refresh(force)).token;if(cached.expiresAt==null)return cached.token;const remaining=cached.
expiresAt-nowAsSeconds();return remaining>ADVISORY_REFRESH_THRESHOLD_IN_SECONDS?cached.token:remaining>MANDATORY_REFRESH_THRESHOLD_IN_SECONDS?(this.backgroundRefresh(),
cached.token):(await this.refresh()).token}invalidate(){this.cached=null,this.nextForce=!0}refresh(force=!1){return this.pendingRefresh&&!force?this.pendingRefresh:
this.doRefresh(force)}backgroundRefresh(){this.pendingRefresh||nowAsSeconds()-this.lastAdvisoryError<ADVISORY_REFRESH_BACKOFF_IN_SECONDS||this.doRefresh().catch(
err=>{this.lastAdvisoryError=nowAsSeconds(),this.onAdvisoryRefreshError?.(err)})}doRefresh(force=!1){return this.pendingRefresh=this.provider(force?{forceRefresh:!0}:
void 0).then(token=>(this.cached=token,this.pendingRefresh=null,token),err=>{throw this.pendingRefresh=null,err}),this.pendingRefresh}}const CONFIG_FILE_VERSION="\
1.0",CREDENTIALS_FILE_VERSION="1.0",loadConfig=async profile=>(await loadConfigWithSource(profile))?.config??null,loadConfigWithSource=async profile=>{var _a2,_b;
const rootConfigPath=await getRootConfigPath();if(rootConfigPath===null)return null;const namedInEnv=profile==null&&(0,utils_env.s)("ANTHROPIC_PROFILE")!=null;let fromEnv=null;
if(profile==null&&!namedInEnv){const organizationId=(0,utils_env.s)("ANTHROPIC_ORGANIZATION_ID"),identityTokenFile=(0,utils_env.s)("ANTHROPIC_IDENTITY_TOKEN_FIL\
E"),federationRuleId=(0,utils_env.s)("ANTHROPIC_FEDERATION_RULE_ID");if(federationRuleId&&organizationId&&(fromEnv={fromFile:!1,config:{organization_id:organizationId,
workspace_id:(0,utils_env.s)("ANTHROPIC_WORKSPACE_ID"),base_url:(0,utils_env.s)("ANTHROPIC_BASE_URL"),authentication:{type:"oidc_federation",federation_rule_id:federationRuleId,
service_account_id:(0,utils_env.s)("ANTHROPIC_SERVICE_ACCOUNT_ID"),identity_token:identityTokenFile?{source:"file",path:identityTokenFile}:void 0,scope:(0,utils_env.
s)("ANTHROPIC_SCOPE")}}},identityTokenFile||(0,utils_env.s)("ANTHROPIC_IDENTITY_TOKEN")))return fromEnv}const profileName=profile??await getActiveProfileName();
if(profileName===null)return null;const configFile=rootConfigPath.child("configs").child(`${profileName}.json`),configPath=configFile.value,configRaw=await readConfig(
configFile);if(configRaw===void 0){if(namedInEnv)throw new core_error.pJ(`ANTHROPIC_PROFILE names the profile "${profileName}", but ${configPath} does not exist\
. Set ANTHROPIC_PROFILE to a profile that exists, or unset it.`);return fromEnv}let config;try{config=JSON.parse(configRaw)}catch(err){throw new Error(`failed t\
o parse config file ${configPath}: ${err}`)}if(!config.authentication)throw new Error(`config file ${configPath} is missing "authentication"`);const authType=config.
authentication.type;if(authType!=="oidc_federation"&&authType!=="user_oauth")throw new Error(`authentication.type "${authType}" is not a known authentication ty\
pe`);if(config.organization_id??(config.organization_id=(0,utils_env.s)("ANTHROPIC_ORGANIZATION_ID")),config.workspace_id??(config.workspace_id=(0,utils_env.s)(
"ANTHROPIC_WORKSPACE_ID")),config.base_url??(config.base_url=(0,utils_env.s)("ANTHROPIC_BASE_URL")),(_a2=config.authentication).scope??(_a2.scope=(0,utils_env.s)(
"ANTHROPIC_SCOPE")),config.authentication.type==="oidc_federation"){if(!config.authentication.identity_token){const identityTokenFile=(0,utils_env.s)("ANTHROPIC\
_IDENTITY_TOKEN_FILE");identityTokenFile&&(config.authentication.identity_token={source:"file",path:identityTokenFile})}config.authentication.federation_rule_id||
(config.authentication.federation_rule_id=(0,utils_env.s)("ANTHROPIC_FEDERATION_RULE_ID")??""),(_b=config.authentication).service_account_id??(_b.service_account_id=
(0,utils_env.s)("ANTHROPIC_SERVICE_ACCOUNT_ID"))}return{config,fromFile:!0}},loadCredentials=async()=>{const profile=await getActiveProfileName()??void 0,config=await loadConfig(
profile),credentialsPath=await getCredentialsPath(config,profile);if(!credentialsPath)return null;const{readSecretFile,TrustedPath}=await __webpack_require__.e(
9048).then(__webpack_require__.bind(__webpack_require__,29048));let raw;try{raw=await readSecretFile(TrustedPath.trust(credentialsPath))}catch(err){throw new CredentialsError(
`failed to read credentials file: ${castToError(err).message}`,{cause:err})}if(!raw)return null;let creds;try{creds=JSON.parse(decodeUTF8(raw))}catch{throw new Error(
`credentials file ${credentialsPath} is not valid JSON`)}if(creds.type&&creds.type!=="oauth_token")throw new Error(`credentials file ${credentialsPath} has unsu\
pported type "${creds.type}" (want "oauth_token")`);return creds},getCredentialsPath=async(config,profile)=>{if(config?.authentication.credentials_path)return config.
authentication.credentials_path;const rootConfigPath=await getRootConfigPath();if(!rootConfigPath)return null;const profileName=profile??await getActiveProfileName();
return profileName?rootConfigPath.child("credentials").child(`${profileName}.json`).value:null},getRootConfigPath=async()=>{if(!supportsLocalConfigFiles())return null;
const{TrustedPath}=await __webpack_require__.e(9048).then(__webpack_require__.bind(__webpack_require__,29048)),configDir=(0,utils_env.s)("ANTHROPIC_CONFIG_DIR");
if(configDir)return TrustedPath.trust(configDir);if(getPlatformHeaders()["X-Stainless-OS"]==="Windows"){const appData=(0,utils_env.s)("APPDATA");if(appData)return TrustedPath.
trust(appData).child("Anthropic");const userProfile=(0,utils_env.s)("USERPROFILE");return userProfile?TrustedPath.trust(userProfile).child("AppData").child("Roa\
ming").child("Anthropic"):null}const xdgConfigHome=(0,utils_env.s)("XDG_CONFIG_HOME");if(xdgConfigHome)return TrustedPath.trust(xdgConfigHome).child("anthropic");
const home=(0,utils_env.s)("HOME");return home?TrustedPath.trust(home).child(".config").child("anthropic"):null},supportsLocalConfigFiles=()=>{const runtime=getPlatformHeaders()["\
X-Stainless-Runtime"];return runtime==="node"||runtime==="deno"},getActiveProfileName=async()=>{const rootConfigPath=await getRootConfigPath();if(!rootConfigPath)
return null;const profileName=(0,utils_env.s)("ANTHROPIC_PROFILE");return profileName||(await readConfig(rootConfigPath.child("active_config")))?.trim()||"defau\
lt"},readConfig=async path2=>{const{readConfigFile}=await __webpack_require__.e(9048).then(__webpack_require__.bind(__webpack_require__,29048));try{const raw=await readConfigFile(
path2);return raw&&bytes_decodeUTF8(raw)}catch(err){throw new core_error.lE(`failed to read config file: ${(0,errors.rW)(err).message}`,{cause:err})}};function identityTokenFromFile(path2){
if(!path2)throw new core_error.pJ("Identity token file path is empty");return async()=>{const{readUncheckedFile,TrustedPath}=await __webpack_require__.e(9048).then(
__webpack_require__.bind(__webpack_require__,29048));let content;try{content=await readUncheckedFile(TrustedPath.trust(path2))}catch(err){throw new core_error.pJ(
`Failed to read identity token file at ${path2}: ${err}`)}if(!content)throw new core_error.pJ(`Failed to read identity token file at ${path2}: it does not exist`);
const token=bytes_decodeUTF8(content).trim();if(!token)throw new core_error.pJ(`Identity token file at ${path2} is empty`);return token}}function identityTokenFromValue(token){
if(!token)throw new core_error.pJ("Identity token value is empty");return()=>token}function oidcFederationProvider(config){return async()=>{requireSecureTokenEndpoint(
config.baseURL);const jwt=await config.identityTokenProvider();if(jwt.length>16*1024)throw new WorkloadIdentityError(`Identity token is ${Math.ceil(jwt.length/1024)}\
 KiB, exceeds the 16 KiB assertion limit`);const body={grant_type:GRANT_TYPE_JWT_BEARER,assertion:jwt,federation_rule_id:config.federationRuleId,organization_id:config.
organizationId};config.serviceAccountId&&(body.service_account_id=config.serviceAccountId),config.workspaceId&&(body.workspace_id=config.workspaceId);const url=`${config.
baseURL}${TOKEN_ENDPOINT}`;let resp;try{resp=await config.fetch(url,{method:"POST",redirect:"manual",headers:{"Content-Type":"application/json","anthropic-beta":`${OAUTH_API_BETA_HEADER}\
,${FEDERATION_BETA_HEADER}`,"User-Agent":config.userAgent||`anthropic-sdk-typescript/${VERSION} oidcFederationProvider`},body:JSON.stringify(body)})}catch(err){
throw err instanceof core_error.xX?err:config.baseURL.includes("@")?new WorkloadIdentityError("Failed to reach token endpoint (the URL and the reason are left o\
ut because the URL may hold a password)"):new WorkloadIdentityError(`Failed to reach token endpoint ${url}: ${err}`)}const requestId=resp.headers.get("Request-I\
d");if(!resp.ok){const text=await resp.text().catch(()=>""),redacted=redactSensitive(text);let hint="";throw resp.status===401&&(hint=` Ensure your federation r\
ule matches your identity token. ${config.workspaceId?"":"If your federation rule is scoped to multiple workspaces, set the ANTHROPIC_WORKSPACE_ID environment v\
ariable, the 'workspace_id' config key, or the `workspaceId` option. "}View your authentication events in the Workload identity page of Claude Console for more \
details.`),new WorkloadIdentityError(`Token exchange failed with status ${resp.status}${requestId?` (request-id ${requestId})`:""}: ${redacted}${hint}`,resp.status,
redacted,requestId)}const data=await parseTokenResponse(resp,requestId),expiresIn=Number(data.expires_in);if(!Number.isFinite(expiresIn))throw new WorkloadIdentityError(
`Token endpoint response missing required fields: ${JSON.stringify(redactSensitive(data))}`,resp.status,redactSensitive(data),requestId);return{token:data.access_token,
expiresAt:nowAsSeconds()+expiresIn}}}function userOAuthProvider(config){return async opts=>{const{readSecretFile,TrustedPath}=await __webpack_require__.e(9048).
then(__webpack_require__.bind(__webpack_require__,29048));let raw;try{raw=await readSecretFile(TrustedPath.trust(config.credentialsPath))}catch(err){throw new WorkloadIdentityError(
`Failed to read credentials file: ${(0,errors.rW)(err).message}`)}if(!raw)throw new WorkloadIdentityError(`Credentials file not found at ${config.credentialsPath}`);
let creds;try{creds=JSON.parse(bytes_decodeUTF8(raw))}catch{throw new WorkloadIdentityError(`Credentials file at ${config.credentialsPath} is not valid JSON`)}const accessToken=creds.
access_token;if(!accessToken)throw new WorkloadIdentityError(`Credentials file at ${config.credentialsPath} must include 'access_token'`);const expiresAt=creds.
expires_at;if(!opts?.forceRefresh&&(expiresAt==null||nowAsSeconds()<expiresAt-MANDATORY_REFRESH_THRESHOLD_IN_SECONDS))return{token:accessToken,expiresAt:expiresAt??
null};const refreshToken=creds.refresh_token;if(!config.clientId||!refreshToken)throw new WorkloadIdentityError(`Access token at ${config.credentialsPath} has e\
xpired and no refresh is available (client_id ${config.clientId?"set":"empty"}, refresh_token ${refreshToken?"set":"empty"})`);requireSecureTokenEndpoint(config.
baseURL);const body={grant_type:GRANT_TYPE_REFRESH_TOKEN,refresh_token:refreshToken,client_id:config.clientId},url=`${config.baseURL}${TOKEN_ENDPOINT}`;let resp;
try{resp=await config.fetch(url,{method:"POST",redirect:"manual",headers:{"Content-Type":"application/json","anthropic-beta":OAUTH_API_BETA_HEADER,"User-Agent":config.
userAgent||`anthropic-sdk-typescript/${VERSION} userOAuthProvider`},body:JSON.stringify(body)})}catch(err){throw err instanceof core_error.xX?err:config.baseURL.
includes("@")?new WorkloadIdentityError("User OAuth refresh failed to reach token endpoint (the reason is left out because the URL may hold a password)"):new WorkloadIdentityError(
`User OAuth refresh failed to reach token endpoint: ${err}`)}const requestId=resp.headers.get("Request-Id");if(!resp.ok){const text=await resp.text().catch(()=>"");
throw new WorkloadIdentityError(`User OAuth refresh failed (HTTP ${resp.status}): ${redactSensitive(text)}`,resp.status,redactSensitive(text),requestId)}const data=await parseTokenResponse(
resp,requestId),expiresIn=Number(data.expires_in);if(!Number.isFinite(expiresIn))throw new WorkloadIdentityError(`User OAuth refresh response missing or invalid\
 expires_in: ${JSON.stringify(redactSensitive(data))}`,resp.status,redactSensitive(data),requestId);const newExpiresAt=nowAsSeconds()+expiresIn,newRefreshToken=data.
refresh_token||refreshToken;return await writeCredentialsFileAtomic(config.credentialsPath,{...creds,version:CREDENTIALS_FILE_VERSION,type:"oauth_token",access_token:data.
access_token,expires_at:newExpiresAt,refresh_token:newRefreshToken}),{token:data.access_token,expiresAt:newExpiresAt}}}function resolveCredentialsFromConfig(config,options){
const credentialsPath=config.authentication.credentials_path??null,effectiveBaseURL=(config.base_url||options.baseURL).replace(/\/+$/,""),provider=buildProvider(
config,credentialsPath,effectiveBaseURL,options),extraHeaders={};return config.workspace_id&&config.authentication.type==="user_oauth"&&(extraHeaders["anthropic\
-workspace-id"]=config.workspace_id),{provider,extraHeaders,baseURL:config.base_url||void 0}}async function defaultCredentials(options,profile){const loaded=await loadConfigWithSource(
profile);if(!loaded)return null;const{config,fromFile}=loaded,withPath=config.authentication.credentials_path||!fromFile?config:{...config,authentication:{...config.
authentication,credentials_path:await getCredentialsPath(config,profile)??void 0}};return resolveCredentialsFromConfig(withPath,options)}function buildProvider(config,credentialsPath,baseURL,options){
switch(config.authentication.type){case"oidc_federation":{const auth=config.authentication,identityProvider=resolveIdentityTokenProvider(auth);if(!identityProvider)
throw new WorkloadIdentityError("oidc_federation config requires an identity token (set authentication.identity_token, ANTHROPIC_IDENTITY_TOKEN_FILE, or ANTHROP\
IC_IDENTITY_TOKEN)");if(!auth.federation_rule_id)throw new WorkloadIdentityError("oidc_federation config requires 'federation_rule_id'. Set it in authentication\
.federation_rule_id in your profile, or via ANTHROPIC_FEDERATION_RULE_ID (profile takes precedence).");if(!config.organization_id)throw new WorkloadIdentityError(
"oidc_federation config requires organization_id (set ANTHROPIC_ORGANIZATION_ID or config.organization_id)");const exchange=oidcFederationProvider({identityTokenProvider:identityProvider,
federationRuleId:auth.federation_rule_id,organizationId:config.organization_id,serviceAccountId:auth.service_account_id,workspaceId:config.workspace_id,baseURL,
fetch:options.fetch,userAgent:options.userAgent});return credentialsPath?cachedExchangeProvider(exchange,credentialsPath,options.onCacheWriteError):exchange}case"\
user_oauth":{if(!credentialsPath)throw new WorkloadIdentityError("user_oauth config requires authentication.credentials_path (or load via a profile so it defaul\
ts to <config_dir>/credentials/<profile>.json)");return userOAuthProvider({credentialsPath,clientId:config.authentication.client_id,baseURL,fetch:options.fetch,
userAgent:options.userAgent})}default:{const t=config.authentication.type;throw new WorkloadIdentityError(`authentication.type "${t}" is not a known authenticat\
ion type`)}}}function resolveIdentityTokenProvider(auth){if(auth.identity_token){const source=auth.identity_token.source;if(source!=="file")throw new WorkloadIdentityError(
`identity_token.source "${source}" is not supported by this SDK version (only "file")`);if(!auth.identity_token.path)throw new WorkloadIdentityError('identity_t\
oken.source "file" requires a non-empty path');return identityTokenFromFile(auth.identity_token.path)}const tokenFile=(0,utils_env.s)("ANTHROPIC_IDENTITY_TOKEN_\
FILE");if(tokenFile)return identityTokenFromFile(tokenFile);const tokenValue=(0,utils_env.s)("ANTHROPIC_IDENTITY_TOKEN");return tokenValue?identityTokenFromValue(
tokenValue):null}function cachedExchangeProvider(exchange,credentialsPath,onCacheWriteError){return async opts=>{const{readSecretFile,TrustedPath}=await __webpack_require__.
e(9048).then(__webpack_require__.bind(__webpack_require__,29048));let existing;try{const raw=await readSecretFile(TrustedPath.trust(credentialsPath));existing=raw&&
JSON.parse(bytes_decodeUTF8(raw));const token=existing?.access_token;if(token&&!opts?.forceRefresh){const expiresAt=existing?.expires_at;if(expiresAt==null||nowAsSeconds()<
expiresAt-MANDATORY_REFRESH_THRESHOLD_IN_SECONDS)return{token,expiresAt:expiresAt??null}}}catch(err){if(err.code==="insecure-permissions")throw new WorkloadIdentityError(
`Failed to read credentials file: ${(0,errors.rW)(err).message}`);err instanceof SyntaxError||onCacheWriteError?.(err)}const result=await exchange(opts);try{await writeCredentialsFileAtomic(
credentialsPath,{...existing??{},version:CREDENTIALS_FILE_VERSION,type:"oauth_token",access_token:result.token,expires_at:result.expiresAt})}catch(err){onCacheWriteError?.(
err)}return result}}const isBlobLike=value=>value!=null&&typeof value=="object"&&typeof value.size=="number"&&typeof value.type=="string"&&typeof value.text=="f\
unction"&&typeof value.slice=="function"&&typeof value.arrayBuffer=="function",isFileLike=value=>value!=null&&typeof value=="object"&&typeof value.name=="string"&&
typeof value.lastModified=="number"&&isBlobLike(value),isResponseLike=value=>value!=null&&typeof value=="object"&&typeof value.url=="string"&&typeof value.blob==
"function";async function toFile(value,name,options){if(checkFileSupport(),value=await value,name||(name=value instanceof File?value.name:getName(value,!0)),isFileLike(
value))return value instanceof File&&name==null&&options==null?value:makeFile([await value.arrayBuffer()],name??value.name,{type:value.type,lastModified:value.lastModified,
...options});if(isResponseLike(value)){const blob=await value.blob();return name||(name=new URL(value.url).pathname.split(/[\\/]/).pop()),makeFile(await getBytes(
blob),name,options)}const parts=await getBytes(value);if(!options?.type){const type=parts.find(part=>typeof part=="object"&&"type"in part&&part.type);typeof type==
"string"&&(options={...options,type})}return makeFile(parts,name,options)}async function getBytes(value){let parts=[];if(typeof value=="string"||ArrayBuffer.isView(
value)||value instanceof ArrayBuffer)parts.push(value);else if(isBlobLike(value))parts.push(value instanceof Blob?value:await value.arrayBuffer());else if(isAsyncIterable(
value))for await(const chunk of value)parts.push(...await getBytes(chunk));else{const constructor=value?.constructor?.name;throw new Error(`Unexpected data type\
: ${typeof value}${constructor?`; constructor: ${constructor}`:""}${propsForError(value)}`)}return parts}function propsForError(value){return typeof value!="obj\
ect"||value===null?"":`; props: [${Object.getOwnPropertyNames(value).map(p=>`"${p}"`).join(", ")}]`}class models_Models extends APIResource{retrieve(modelID,params={},options){
const{workspace_id}=params??{};return this._client.get(path`/v1/models/${modelID}`,{...options,headers:buildHeaders([{...workspace_id!=null?{"anthropic-workspac\
e-id":workspace_id}:void 0},options?.headers]),__span:startAPICallSpan(this._client,"anthropic.models.retrieve",options,{route:"/v1/models/{model_id}",attributes:{
"anthropic.model.id":modelID}})})}list(params={},options){const{workspace_id,...query}=params??{};return this._client.getAPIList("/v1/models",Page,{query,...options,
headers:buildHeaders([{...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__span:startAPICallSpan(this._client,"anthropic.\
models.list",options,{route:"/v1/models",queryParams:["after_id","before_id","lifecycle","limit"]})})}}var _BaseAnthropic_instances,_a,_BaseAnthropic_encoder,_BaseAnthropic_apiKeyFunction,
_BaseAnthropic_openTelemetry,_BaseAnthropic_baseURLOverridden;let warnedOfKeyAndTokenInEnv=!1;var BaseAnthropic=(()=>{class BaseAnthropic2{get credentials(){return this.
_authState.provider}get openTelemetry(){return(0,tslib.g)(this,_BaseAnthropic_openTelemetry,"f")}_instrumentationScope(){return{version:VERSION}}constructor({baseURL=(0,utils_env.
s)("ANTHROPIC_BASE_URL"),apiKey,authToken,webhookKey=(0,utils_env.s)("ANTHROPIC_WEBHOOK_SIGNING_KEY")??null,...opts}={}){_BaseAnthropic_instances.add(this),this.
_requestAuthFlags=new WeakMap,_BaseAnthropic_encoder.set(this,void 0),_BaseAnthropic_apiKeyFunction.set(this,void 0),_BaseAnthropic_openTelemetry.set(this,void 0),
this._genAIProviderName="anthropic",this._supportsMessageThreads=!1;const given={apiKey,authToken,...opts},passed=utils_values.rn.filter(name=>given[name]!=null);
if(passed.length>1){const list=names=>names.map(name=>`\`${name}\``).join(", ");throw new TypeError(`Pass at most one of ${list(utils_values.rn)}. Received ${list(
passed)}.`)}const[passedName]=passed,env=passedName!=null?null:{apiKey:apiKey===void 0?(0,utils_env.s)("ANTHROPIC_API_KEY"):void 0,authToken:authToken===void 0?
(0,utils_env.s)("ANTHROPIC_AUTH_TOKEN"):void 0},credential=passedName!=null?{type:passedName,value:given[passedName]}:env?.apiKey!=null?{type:"apiKey",value:env.
apiKey}:env?.authToken!=null?{type:"authToken",value:env.authToken}:{type:"defaultChain"},options={apiKey:credential.type==="apiKey"?credential.value:null,authToken:credential.
type==="authToken"?credential.value:null,webhookKey,...opts,baseURL:baseURL||"https://api.anthropic.com"};if(!options.dangerouslyAllowBrowser&&isRunningInBrowser())
throw new core_error.pJ(`It looks like you're running in a browser-like environment.

This is disabled by default, as it risks exposing your secret API credentials to attackers.
If you understand the risks and have appropriate mitigations in place,
you can set the \`dangerouslyAllowBrowser\` option to \`true\`, e.g.,

new Anthropic({ apiKey, dangerouslyAllowBrowser: true });
`);this.baseURL=options.baseURL,this._baseURLIsExplicit=opts.__baseURLIsExplicit??!!baseURL,this.timeout=options.timeout??_a.DEFAULT_TIMEOUT,this.streamIdleTimeout=
options.streamIdleTimeout===void 0?3e5:options.streamIdleTimeout,this.logger=options.logger??console,this.logLevel=utils_log.Ic,this.logLevel=(0,utils_log.ML)(options.
logLevel,"ClientOptions.logLevel",(0,utils_log.WG)(this))??(0,utils_log.ML)((0,utils_env.s)("ANTHROPIC_LOG"),"process.env['ANTHROPIC_LOG']",(0,utils_log.WG)(this))??
utils_log.Ic,env?.apiKey!=null&&env.authToken!=null&&!warnedOfKeyAndTokenInEnv&&(warnedOfKeyAndTokenInEnv=!0,(0,utils_log.WG)(this).warn("Anthropic: ANTHROPIC_A\
PI_KEY and ANTHROPIC_AUTH_TOKEN are both set. Using ANTHROPIC_API_KEY.")),this.fetchOptions=options.fetchOptions,this.maxRetries=(0,utils_values.wQ)("maxRetries",
options.maxRetries??2);const scope=this._instrumentationScope();(0,tslib.G)(this,_BaseAnthropic_openTelemetry,resolveOpenTelemetryOptions(options.openTelemetry),
"f"),options.openTelemetry=(0,tslib.g)(this,_BaseAnthropic_openTelemetry,"f"),this._tracer=guardTracing(this,()=>getTracer((0,tslib.g)(this,_BaseAnthropic_openTelemetry,
"f"),scope.version,scope.platform)),this.fetch=options.fetch??shims.We(),(0,tslib.G)(this,_BaseAnthropic_encoder,FallbackEncoder,"f"),this.middleware=[...options.
middleware??[]];const customHeadersEnv=(0,utils_env.s)("ANTHROPIC_CUSTOM_HEADERS");if(customHeadersEnv){const parsed={};for(const line of customHeadersEnv.split(
`
`)){const colon=line.indexOf(":");colon>=0&&(parsed[line.substring(0,colon).trim()]=line.substring(colon+1).trim())}options.defaultHeaders=options.defaultHeaders instanceof
Headers||Array.isArray(options.defaultHeaders)?buildHeaders([parsed,options.defaultHeaders]):{...parsed,...options.defaultHeaders}}const inherited=opts.__auth;if(delete options.
__auth,delete options.__baseURLIsExplicit,this._options=options,this.apiKey=typeof options.apiKey=="string"?options.apiKey:null,(0,tslib.G)(this,_BaseAnthropic_apiKeyFunction,
typeof options.apiKey=="function"?options.apiKey:null,"f"),this.authToken=options.authToken??null,this.webhookKey=webhookKey,inherited)this._authState=inherited,
!this._baseURLIsExplicit&&inherited.baseURL&&(this.baseURL=inherited.baseURL);else switch(this._authState={provider:null,tokenCache:null,resolution:null,error:null,
extraHeaders:{}},credential.type){case"apiKey":case"authToken":break;case"credentials":this._authState.provider=credential.value,this._authState.tokenCache=this.
_makeTokenCache(credential.value);break;case"config":{const result=resolveCredentialsFromConfig(credential.value,this._credentialResolverOptions());this._authState.
provider=result.provider,this._authState.tokenCache=this._makeTokenCache(result.provider),this._authState.extraHeaders=result.extraHeaders,this._applyCredentialBaseURL(
result.baseURL);break}case"profile":this._authState.resolution=this._resolveDefaultCredentials(credential.value);break;case"defaultChain":this._shouldResolveDefaultCredentials()&&
(this._authState.resolution=this._resolveDefaultCredentials());break;default:(0,utils_values.f2)(credential)}}_shouldResolveDefaultCredentials(){return!0}_applyCredentialBaseURL(baseURL){
if(!baseURL)return;const normalized=baseURL.replace(/\/+$/,"");this._authState.baseURL=normalized,this._baseURLIsExplicit||(this.baseURL=normalized)}_credentialResolverOptions(){
return{baseURL:this.baseURL,fetch:this._credentialsFetch(),userAgent:this.getUserAgent(),onCacheWriteError:err=>{(0,utils_log.WG)(this).debug("credential cache \
write failed (best-effort)",err)}}}_credentialsFetch(){return wrapFetchWithMiddleware(async(url,init)=>{try{return await this.fetch.call(void 0,url,{...this.fetchOptions,
...init})}catch(err){const error=(0,errors.rW)(err);throw new core_error.xX({message:`Failed to reach token endpoint: ${(0,errors.c_)(error)}`,cause:String(url).
includes("@")?void 0:error})}},this.middleware,void 0,this)}_makeTokenCache(provider){return new TokenCache(provider,err=>{(0,utils_log.WG)(this).debug("advisor\
y token refresh failed; serving cached token",err)})}withOptions(options){options={...options};for(const name of utils_values.rn)options[name]===void 0&&delete options[name];
const overridesAuth=utils_values.rn.some(name=>name in options),replacesCredential=utils_values.rn.some(name=>options[name]!=null),internal={...this._options,...this.
_baseURLIsExplicit?{baseURL:this.baseURL}:{},maxRetries:this.maxRetries,timeout:this.timeout,streamIdleTimeout:this.streamIdleTimeout,logger:this.logger,logLevel:this.
logLevel,fetch:this.fetch,fetchOptions:this.fetchOptions,middleware:this.middleware,apiKey:this.apiKey??(0,tslib.g)(this,_BaseAnthropic_apiKeyFunction,"f"),authToken:this.
authToken,webhookKey:this.webhookKey,...replacesCredential?Object.fromEntries(utils_values.rn.map(name=>[name,null])):{},...options,openTelemetry:options.openTelemetry??
(0,tslib.g)(this,_BaseAnthropic_openTelemetry,"f"),__auth:overridesAuth?void 0:this._authState,__baseURLIsExplicit:"baseURL"in options?!0:this._baseURLIsExplicit};
return new this.constructor(internal)}async _resolveDefaultCredentials(profile){try{const result=await defaultCredentials(this._credentialResolverOptions(),profile);
if(result)this._authState.provider=result.provider,this._authState.tokenCache=this._makeTokenCache(result.provider),this._authState.extraHeaders=result.extraHeaders,
this._applyCredentialBaseURL(result.baseURL);else if(profile!=null)throw new core_error.pJ(`Profile "${profile}" could not be resolved (no <config_dir>/configs/${profile}\
.json found).`)}catch(err){this._authState.error=err}finally{this._authState.resolution=null}}defaultQuery(){return this._options.defaultQuery}validateHeaders({
values,nulls}){if(!(values.get("x-api-key")||values.get("authorization"))){if(this._authState.error)throw this._authState.error;if(!(this._authState.tokenCache||
this._authState.resolution)&&!(this.apiKey&&values.get("authorization"))&&!nulls.has("authorization")&&!(this.authToken&&values.get("authorization"))&&!nulls.has(
"authorization"))throw new core_error.lE('Could not resolve authentication method. Expected one of apiKey, authToken, credentials, config, or profile to be set.\
 Or for the "Authorization" header to be explicitly omitted')}}_authFlags(opts){let flags=this._requestAuthFlags.get(opts);return flags||(flags={usedTokenCache:!1,
didRefreshFor401:!1},this._requestAuthFlags.set(opts,flags)),flags}async authHeaders(opts){if(this._authState.resolution&&await this._authState.resolution,!this.
_authState.error){if((0,tslib.g)(this,_BaseAnthropic_apiKeyFunction,"f")&&this.apiKey==null){let apiKey;try{apiKey=await(0,tslib.g)(this,_BaseAnthropic_apiKeyFunction,
"f").call(this)}catch(err){throw new core_error.pJ(`The \`apiKey\` function failed: ${(0,errors.rW)(err).message}`,{cause:err})}if(!apiKey)throw new core_error.
pJ(`The \`apiKey\` function must return a non-empty string. It returned ${JSON.stringify(apiKey)}.`);return buildHeaders([{Authorization:`Bearer ${apiKey}`}])}if(this.
_authState.tokenCache&&this.apiKey==null){const token=await this._authState.tokenCache.getToken();return this._authFlags(opts).usedTokenCache=!0,buildHeaders([{
Authorization:`Bearer ${token}`}])}return buildHeaders([await this.bearerAuth(opts),await this.apiKeyAuth(opts)])}}async apiKeyAuth(opts){if(this.apiKey!=null)return buildHeaders(
[{Authorization:`Bearer ${this.apiKey}`}])}async bearerAuth(opts){if(this.authToken!=null)return buildHeaders([{Authorization:`Bearer ${this.authToken}`}])}stringifyQuery(query){
return stringifyQuery(query)}getUserAgent(){return`Anthropic/JS ${VERSION}`}makeStatusError(status,error,message,headers,options){const errorCode=(error??{}).error?.
details?.error_code,errorClass=typeof errorCode=="string"?ERROR_CODE_CLASSES.get(`${status} ${errorCode}`):void 0;return errorClass?new errorClass(status,error,
message,headers,void 0,options):core_error.LG.generate(status,error,message,headers,options)}buildURL(path2,query,defaultBaseURL){const baseURL=!(0,tslib.g)(this,
_BaseAnthropic_instances,"m",_BaseAnthropic_baseURLOverridden).call(this)&&defaultBaseURL||this.baseURL,url=(0,utils_values.nt)(path2)?new URL(path2):new URL(baseURL+
(baseURL.endsWith("/")&&path2.startsWith("/")?path2.slice(1):path2)),defaultQuery=this.defaultQuery(),pathQuery=Object.fromEntries(url.searchParams);return(!(0,utils_values.
ze)(defaultQuery)||!(0,utils_values.ze)(pathQuery))&&(query={...pathQuery,...defaultQuery,...query}),typeof query=="object"&&query&&!Array.isArray(query)&&(url.
search=this.stringifyQuery(query)),url.toString()}_calculateNonstreamingTimeout(maxTokens){if(3600*maxTokens/128e3>600)throw new core_error.pJ("Streaming is req\
uired for operations that may take longer than 10 minutes. See https://platform.claude.com/docs/en/cli-sdks-libraries/sdks/typescript#streaming-responses for mo\
re details");return 600*1e3}async prepareOptions(options){}async prepareRequest(request,{url,options}){if(this._authState.tokenCache&&this.apiKey==null){const headers=request.
headers instanceof Headers?request.headers:new Headers(request.headers);for(const[k,v]of Object.entries(this._authState.extraHeaders))headers.has(k)||headers.set(
k,v);const existing=headers.get("anthropic-beta")?.split(",").map(s=>s.trim());existing?.includes(OAUTH_API_BETA_HEADER)||headers.set("anthropic-beta",[...existing??
[],OAUTH_API_BETA_HEADER].join(",")),request.headers=headers}}backendMiddleware(){return[]}get(path2,opts){return this.methodRequest("get",path2,opts)}post(path2,opts){
return this.methodRequest("post",path2,opts)}patch(path2,opts){return this.methodRequest("patch",path2,opts)}put(path2,opts){return this.methodRequest("put",path2,
opts)}delete(path2,opts){return this.methodRequest("delete",path2,opts)}methodRequest(method,path2,opts){return this.request(Promise.resolve(opts).then(opts2=>({
method,path:path2,...opts2})))}request(options,remainingRetries=null){return options=Promise.resolve(options).then(options2=>({...options2})),this._tracer?new APIPromise(
this,this.makeTracedRequest(options,remainingRetries)):new APIPromise(this,this.makeRequest(options,remainingRetries,void 0))}async makeTracedRequest(optionsInput,retriesRemaining){
const options=await optionsInput,span=options.__span?.span;return span?this.insideCallSpan(span,options,()=>this.makeRequest(options,retriesRemaining,void 0,span)):
this.makeRequest(options,retriesRemaining,void 0)}async insideCallSpan(span,options,request){try{return await contextManager().with(trace.setSpan(contextManager().
active(),span),request)}catch(error){const result={status:"error",options,error};throw guardTracing(this,()=>endAPICallSpan(span,result)),error}}async makeRequest(optionsInput,retriesRemaining,retryOfRequestLogID,span){
const options=await optionsInput;let maxRetries=(0,utils_values.wQ)("maxRetries",options.maxRetries??this.maxRetries);this.isStreamBody(options.body)&&(maxRetries=
0),retriesRemaining==null&&(retriesRemaining=maxRetries,this._requestAuthFlags.delete(options)),await this.prepareOptions(options);const{req,url,timeout}=await this.
buildRequest(options,{retryCount:maxRetries-retriesRemaining}),requestLogID="log_"+(Math.random()*(1<<24)|0).toString(16).padStart(6,"0"),retryLogStr=retryOfRequestLogID===
void 0?"":`, retryOf: ${retryOfRequestLogID}`;if(span&&this.openTelemetry.propagation){const{headers}=req;req.headers=guardTracing(this,()=>injectTraceHeaders(span,
headers))??headers}const startTime=Date.now();if(options.signal?.aborted)throw new core_error.cH;const controller=new AbortController;let bodyTimeout=timeout;const onFetched=ms=>bodyTimeout=
timeout-ms,response=await this.fetchWithTimeout(url,req,timeout,controller,options,{requestLogID,retryOfRequestLogID},onFetched).catch(errors.rW),headersTime=Date.
now();if(continuedCalls.has(options)&&(retriesRemaining=0),response instanceof globalThis.Error){request_signal_releaseRequestSignal(controller);const retryMessage=`\
retrying, ${retriesRemaining} attempts remaining`;if(options.signal?.aborted)throw new core_error.cH;const isTimeout=(0,errors.zf)(response)||(0,errors.r$)(response)&&
/timed? ?out/i.test(String(response)+("cause"in response?String(response.cause):""));if(continuedCalls.has(options)||!isTimeout&&!isRetryableError(response))throw(0,utils_log.
WG)(this).info(`[${requestLogID}] error (not retryable)`),(0,utils_log.dF)((0,utils_log.WG)(this),`[${requestLogID}] error (not retryable)`,{retryOfRequestLogID,
url,durationMs:headersTime-startTime,message:response.message}),response;if(retriesRemaining)return(0,utils_log.WG)(this).info(`[${requestLogID}] connection ${isTimeout?
"timed out":"failed"} - ${retryMessage}`),(0,utils_log.dF)((0,utils_log.WG)(this),`[${requestLogID}] connection ${isTimeout?"timed out":"failed"} (${retryMessage}\
)`,{retryOfRequestLogID,url,durationMs:headersTime-startTime,message:response.message}),this.retryRequest(options,retriesRemaining,retryOfRequestLogID??requestLogID,
span);(0,utils_log.WG)(this).info(`[${requestLogID}] connection ${isTimeout?"timed out":"failed"} - error; no more retries left`),(0,utils_log.dF)((0,utils_log.
WG)(this),`[${requestLogID}] connection ${isTimeout?"timed out":"failed"} (error; no more retries left)`,{retryOfRequestLogID,url,durationMs:headersTime-startTime,
message:response.message});const host=new URL(url).host;if(isTimeout){const waited=controller.signal.aborted?` after ${timeout/1e3}s`:"";throw new core_error.qA(
{message:`Request to ${host} timed out${waited}`})}throw(0,errors.r$)(response)?new core_error.xX({message:`Connection to ${host} failed: ${(0,errors.c_)(response)}`,
cause:response}):response}const specialHeaders=[...response.headers.entries()].filter(([name])=>name==="request-id"||name==="anthropic-workspace-id").map(([name,
value])=>", "+name+": "+JSON.stringify(value)).join(""),responseInfo=`[${requestLogID}${retryLogStr}${specialHeaders}] ${req.method} ${url} ${response.ok?"succe\
eded":"failed"} with status ${response.status} in ${headersTime-startTime}ms`,{origin,pathname}=new URL(response.url||url,url),errorOptions={request:{method:options.
method,url:origin+pathname+new URL(url).search}};if(!response.ok){const shouldRetry=await this.shouldRetry(response,options);if(retriesRemaining&&shouldRetry){const retryMessage2=`\
retrying, ${retriesRemaining} attempts remaining`;return await shims.Dk(response.body),request_signal_releaseRequestSignal(controller),(0,utils_log.WG)(this).info(
`${responseInfo} - ${retryMessage2}`),(0,utils_log.dF)((0,utils_log.WG)(this),`[${requestLogID}] response error (${retryMessage2})`,{retryOfRequestLogID,url:response.
url,status:response.status,headers:response.headers,durationMs:headersTime-startTime}),this.retryRequest(options,retriesRemaining,retryOfRequestLogID??requestLogID,
span,response.headers)}const retryMessage=shouldRetry?"error; no more retries left":"error; not retryable";(0,utils_log.WG)(this).info(`${responseInfo} - ${retryMessage}`);
const errText=await(0,utils_timeout.w)(response.text(),bodyTimeout,controller,"Timed out reading the response body.").catch(err2=>(0,errors.rW)(err2).message),errJSON=(0,utils_values.
ml)(errText),errMessage=errJSON?void 0:errText;throw(0,utils_log.dF)((0,utils_log.WG)(this),`[${requestLogID}] response error (${retryMessage})`,{retryOfRequestLogID,
url:response.url,status:response.status,headers:response.headers,body:errJSON??errText,durationMs:Date.now()-startTime}),request_signal_releaseRequestSignal(controller),
this.makeStatusError(response.status,errJSON,errMessage,response.headers,errorOptions)}(0,utils_log.WG)(this).info(responseInfo),(0,utils_log.dF)((0,utils_log.WG)(
this),`[${requestLogID}] response start`,{retryOfRequestLogID,url:response.url,status:response.status,headers:response.headers,durationMs:headersTime-startTime});
const retries=retriesRemaining;let resend;const resent=new Promise(resolve=>resend=resolve).then(()=>{(0,utils_log.WG)(this).info(`[${requestLogID}] connection \
failed while reading the response - retrying, ${retries} attempts remaining`);const request=()=>this.retryRequest(options,retries,retryOfRequestLogID??requestLogID,
span);return span?this.insideCallSpan(span,options,request):request()}),retry=retries&&response.headers.get("x-should-retry")!=="false"?()=>(resend(),resent):void 0;
return armAbandonmentBackstop(response.body??response,controller),{response,options,controller,requestLogID,retryOfRequestLogID,startTime,bodyTimeout,streamIdleTimeout:options.
streamIdleTimeout===void 0?this.streamIdleTimeout:options.streamIdleTimeout,errorOptions,retry}}getAPIList(path2,Page2,opts){return this.requestAPIList(Page2,opts&&
"then"in opts?opts.then(opts2=>({method:"get",path:path2,...opts2})):{method:"get",path:path2,...opts})}requestAPIList(Page2,options){if(!this._tracer){const request2=this.
makeRequest(options,null,void 0);return new PagePromise(this,request2,Page2)}const request=this.makeTracedRequest(options,null);return new PagePromise(this,request,
Page2)}async fetchWithTimeout(url,init,ms,controller,requestOptions,logCtx,onFetched){const{signal,method,...options}=init||{},abort2=this._makeAbort(controller);
signal&&(signal.addEventListener("abort",abort2,{once:!0}),registerRequestSignalCleanup(controller,signal,abort2));const isReadableBody=globalThis.ReadableStream&&
options.body instanceof globalThis.ReadableStream||typeof options.body=="object"&&options.body!==null&&Symbol.asyncIterator in options.body,fetchOptions={signal:controller.
signal,...isReadableBody?{duplex:"half"}:{},method:"GET",...options};method&&(fetchOptions.method=method.toUpperCase());const baseFetch=this.fetch;let attempt=controller;
attemptAborts.set(controller.signal,abort2);const timedFetch=async(innerUrl,innerInit={})=>{attempt=controller;let abortAttempt=attemptAborts.get(innerInit.signal)??
abort2;innerInit.signal===controller.signal&&(attempt=new AbortController,abortAttempt=this._makeAbort(attempt),controller.signal.aborted&&abortAttempt(),controller.
signal.addEventListener("abort",abortAttempt,{once:!0}),innerInit={...innerInit,signal:attempt.signal});const timeout=setTimeout(abortAttempt,ms),fetchStart=performance.
now();try{return await baseFetch.call(void 0,innerUrl,innerInit)}catch(err){throw(0,errors.W4)(err)}finally{clearTimeout(timeout),onFetched?.(performance.now()-
fetchStart);const bodyTimeout=ms-(performance.now()-fetchStart);requestOptions&&request_state_lastFetches.set(requestOptions,{controller:attempt,bodyTimeout})}},
innerFetch=requestOptions===void 0?timedFetch:(async(innerUrl,innerInit={})=>{const innerUrlStr=typeof innerUrl=="string"?innerUrl:innerUrl instanceof URL?innerUrl.
href:innerUrl.url;innerInit.headers=innerInit.headers instanceof Headers?innerInit.headers:new Headers(innerInit.headers);let traceHeaders=[];requestOptions.__span&&
(innerInit.headers=new Headers(innerInit.headers),traceHeaders=takeTraceHeaders(innerInit.headers)),await this.prepareRequest(innerInit,{url:innerUrlStr,options:requestOptions}),
traceHeaders.length&&(innerInit.headers=buildHeaders([innerInit.headers,traceHeaders]).values);const call=requestOptions.__span;return call&&guardTracing(this,()=>recordAttempt(
call,innerInit.method??"GET",innerUrlStr,this.openTelemetry.traces.contentMode==="content")),logCtx&&(0,utils_log.dF)((0,utils_log.WG)(this),`[${logCtx.requestLogID}\
] sending request`,{retryOfRequestLogID:logCtx.retryOfRequestLogID,method:innerInit.method,url:innerUrlStr,options:requestOptions,headers:innerInit.headers}),timedFetch(
innerUrl,innerInit)}),requestMiddleware=requestOptions?.middleware,backendMiddleware=requestOptions?.__span?this.backendMiddleware().map(withoutTraceHeaders):this.
backendMiddleware(),allMiddleware=requestMiddleware?.length||backendMiddleware.length?[...this.middleware,...requestMiddleware??[],...backendMiddleware]:this.middleware;
return await wrapFetchWithMiddleware(innerFetch,requestOptions?.__middleware??allMiddleware,requestOptions,this)(url,fetchOptions).catch(err=>{throw attempt.signal.
aborted&&abort2(),err})}async shouldRetry(response,options){const flags=this._authFlags(options);if(response.status===401&&this._authState.tokenCache&&flags.usedTokenCache&&
!flags.didRefreshFor401)return flags.didRefreshFor401=!0,this._authState.tokenCache.invalidate(),!0;const shouldRetryHeader=response.headers.get("x-should-retry");
return shouldRetryHeader==="true"?!0:shouldRetryHeader==="false"?!1:response.status===408||response.status===409||response.status===429||response.status>=500}async retryRequest(options,retriesRemaining,requestLogID,span,responseHeaders){
let timeoutMillis;const retryAfterMillisHeader=responseHeaders?.get("retry-after-ms");if(retryAfterMillisHeader){const timeoutMs=parseFloat(retryAfterMillisHeader);
Number.isNaN(timeoutMs)||(timeoutMillis=timeoutMs)}const retryAfterHeader=responseHeaders?.get("retry-after");if(retryAfterHeader&&!timeoutMillis){const timeoutSeconds=parseFloat(
retryAfterHeader);Number.isNaN(timeoutSeconds)?timeoutMillis=Date.parse(retryAfterHeader)-Date.now():timeoutMillis=timeoutSeconds*1e3}if(timeoutMillis===void 0||
!(timeoutMillis>0&&timeoutMillis<=2**31-1)){const maxRetries=options.maxRetries??this.maxRetries;timeoutMillis=this.calculateDefaultRetryTimeoutMillis(retriesRemaining,
maxRetries)}return await sleep(timeoutMillis,options.signal??void 0),this.makeRequest(options,retriesRemaining-1,requestLogID,span)}calculateDefaultRetryTimeoutMillis(retriesRemaining,maxRetries){
const numRetries=maxRetries-retriesRemaining,sleepSeconds=Math.min(.5*Math.pow(2,numRetries),8),jitter=1-Math.random()*.25;return sleepSeconds*jitter*1e3}calculateNonstreamingTimeout(maxTokens,maxNonstreamingTokens){
if(36e5*maxTokens/128e3>6e5||maxNonstreamingTokens!=null&&maxTokens>maxNonstreamingTokens)throw new core_error.pJ("Streaming is required for operations that may\
 take longer than 10 minutes. See https://platform.claude.com/docs/en/cli-sdks-libraries/sdks/typescript#long-requests for more details");return 6e5}async buildRequest(inputOptions,{
retryCount=0}={}){const options={...inputOptions},{method,path:path2,query,defaultBaseURL}=options;this._authState.resolution&&await this._authState.resolution,
!this._baseURLIsExplicit&&this._authState.baseURL&&this.baseURL!==this._authState.baseURL&&(this.baseURL=this._authState.baseURL);const url=this.buildURL(path2,
query,defaultBaseURL);"timeout"in options&&(0,utils_values.wQ)("timeout",options.timeout),options.timeout=options.timeout??this.timeout;const{bodyHeaders,body}=this.
buildBody({options}),reqHeaders=await this.buildHeaders({options:inputOptions,method,bodyHeaders,retryCount,timeout:options.timeout});return{req:{method,headers:reqHeaders,
...options.signal&&{signal:options.signal},...globalThis.ReadableStream&&body instanceof globalThis.ReadableStream&&{duplex:"half"},...body&&{body},...this.fetchOptions??
{},...options.fetchOptions??{}},url,timeout:options.timeout}}async buildHeaders({options,method,bodyHeaders,retryCount,timeout}){const headers=buildHeaders([{Accept:"\
application/json","User-Agent":this.getUserAgent(),"X-Stainless-Retry-Count":String(retryCount),"X-Stainless-Timeout":String(Math.trunc(timeout/1e3)),...getPlatformHeaders(),
...this._options.dangerouslyAllowBrowser?{"anthropic-dangerous-direct-browser-access":"true"}:void 0,"anthropic-version":"2026-10-21"},await this.authHeaders(options),
this._options.defaultHeaders,bodyHeaders,options.headers]);return this.validateHeaders(headers),headers.values}_makeAbort(controller){return()=>controller.abort()}buildBody({
options:{body,headers:rawHeaders}}){if(!body)return{bodyHeaders:void 0,body:void 0};const headers=buildHeaders([rawHeaders]);return ArrayBuffer.isView(body)||body instanceof
ArrayBuffer||body instanceof DataView||typeof body=="string"&&headers.values.has("content-type")||globalThis.Blob&&body instanceof globalThis.Blob||body instanceof
FormData||body instanceof URLSearchParams||globalThis.ReadableStream&&body instanceof globalThis.ReadableStream?{bodyHeaders:void 0,body}:this.isStreamBody(body)?
{bodyHeaders:void 0,body:shims.VG(body)}:typeof body=="object"&&headers.values.get("content-type")==="application/x-www-form-urlencoded"?{bodyHeaders:{"content-\
type":"application/x-www-form-urlencoded"},body:this.stringifyQuery(body)}:(0,tslib.g)(this,_BaseAnthropic_encoder,"f").call(this,{body,headers})}isStreamBody(body){
return globalThis.ReadableStream&&body instanceof globalThis.ReadableStream?!0:typeof body=="object"&&body!==null&&(Symbol.asyncIterator in body||Symbol.iterator in
body&&"next"in body&&typeof body.next=="function")}}return _a=BaseAnthropic2,_BaseAnthropic_encoder=new WeakMap,_BaseAnthropic_apiKeyFunction=new WeakMap,_BaseAnthropic_openTelemetry=
new WeakMap,_BaseAnthropic_instances=new WeakSet,_BaseAnthropic_baseURLOverridden=function(){return this.baseURL!=="https://api.anthropic.com"},BaseAnthropic2.Anthropic=
_a,BaseAnthropic2.DEFAULT_TIMEOUT=6e5,BaseAnthropic2.AnthropicError=core_error.pJ,BaseAnthropic2.CredentialsError=core_error.lE,BaseAnthropic2.APIError=core_error.
LG,BaseAnthropic2.APIConnectionError=core_error.xX,BaseAnthropic2.APIConnectionTimeoutError=core_error.qA,BaseAnthropic2.APIUserAbortError=core_error.cH,BaseAnthropic2.
NotFoundError=core_error.m_,BaseAnthropic2.ConflictError=core_error.fK,BaseAnthropic2.RateLimitError=core_error.OE,BaseAnthropic2.BadRequestError=core_error.v7,
BaseAnthropic2.OverloadedError=core_error.Ed,BaseAnthropic2.AuthenticationError=core_error.v3,BaseAnthropic2.RequestTimeoutError=core_error.DH,BaseAnthropic2.InternalServerError=
core_error.PO,BaseAnthropic2.NotImplementedError=core_error.EH,BaseAnthropic2.GatewayTimeoutError=core_error.Ee,BaseAnthropic2.PaymentRequiredError=core_error.yP,
BaseAnthropic2.ContentTooLargeError=core_error.xD,BaseAnthropic2.PermissionDeniedError=core_error.Ll,BaseAnthropic2.PreconditionFailedError=core_error.k9,BaseAnthropic2.
ServiceUnavailableError=core_error.us,BaseAnthropic2.UnprocessableEntityError=core_error.Is,BaseAnthropic2.ClientClosedRequestError=core_error.Xo,BaseAnthropic2.
RequestHeaderFieldsTooLargeError=core_error.xL,BaseAnthropic2.toFile=toFile,BaseAnthropic2})(),Anthropic=(()=>{class Anthropic2 extends BaseAnthropic{constructor(){
super(...arguments),this._supportsMessageThreads=!0,this.messages=new messages_Messages(this),this.models=new models_Models(this),this.files=new Files(this),this.
skills=new skills_skills_Skills(this),this.userProfiles=new user_profiles_UserProfiles(this),this.organization=new organization_Organization(this),this.beta=new Beta(
this)}}return Anthropic2.Messages=messages_Messages,Anthropic2.AvailableToolsLimitExceededError=AvailableToolsLimitExceededError,Anthropic2.CompactionBlockAmbiguousError=
CompactionBlockAmbiguousError,Anthropic2.CompactionBlockMisplacedError=CompactionBlockMisplacedError,Anthropic2.CompactionContentMismatchError=CompactionContentMismatchError,
Anthropic2.CompactionIncompleteTurnError=CompactionIncompleteTurnError,Anthropic2.CompactionNothingToSummarizeError=CompactionNothingToSummarizeError,Anthropic2.
CompactionSignatureInvalidError=CompactionSignatureInvalidError,Anthropic2.CompactionTooManyToolReferencesError=CompactionTooManyToolReferencesError,Anthropic2.
CompactionToolChangesMismatchError=CompactionToolChangesMismatchError,Anthropic2.DocumentTextLimitExceededError=DocumentTextLimitExceededError,Anthropic2.ImageDimensionsTooLargeError=
ImageDimensionsTooLargeError,Anthropic2.MediaDownloadFailedError=MediaDownloadFailedError,Anthropic2.MediaProcessingFailedError=MediaProcessingFailedError,Anthropic2.
ThreadAlreadyContinuedError=ThreadAlreadyContinuedError,Anthropic2.ThreadContinueInFlightError=ThreadContinueInFlightError,Anthropic2.ThreadFingerprintMismatchError=
ThreadFingerprintMismatchError,Anthropic2.ThreadUnsupportedRequestError=ThreadUnsupportedRequestError,Anthropic2.ToolNameConflictError=ToolNameConflictError,Anthropic2.
ToolReferenceUnresolvedError=ToolReferenceUnresolvedError,Anthropic2.ThreadNotFoundError=ThreadNotFoundError,Anthropic2.SchemaCompilationRateLimitExceededError=
SchemaCompilationRateLimitExceededError,Anthropic2.CompactionUnavailableError=CompactionUnavailableError,Anthropic2.Models=models_Models,Anthropic2.Files=Files,
Anthropic2.FileNotDownloadableError=FileNotDownloadableError,Anthropic2.StorageQuotaExceededError=StorageQuotaExceededError,Anthropic2.FileExpiredError=FileExpiredError,
Anthropic2.Skills=skills_skills_Skills,Anthropic2.SkillReadBlockedUndecryptableError=SkillReadBlockedUndecryptableError,Anthropic2.UserProfiles=user_profiles_UserProfiles,
Anthropic2.UserProfileNotFoundError=UserProfileNotFoundError,Anthropic2.UserProfileRequiredError=UserProfileRequiredError,Anthropic2.UserProfileBillingNotAuthorizedError=
UserProfileBillingNotAuthorizedError,Anthropic2.UserProfileNotBillableError=UserProfileNotBillableError,Anthropic2.Organization=organization_Organization,Anthropic2.
OrgMemberLimitExceededError=OrgMemberLimitExceededError,Anthropic2.APIKeyRequesterUnconfirmedError=APIKeyRequesterUnconfirmedError,Anthropic2.RBACRoleNotFoundError=
RBACRoleNotFoundError,Anthropic2.ConcurrentMembershipChangeError=ConcurrentMembershipChangeError,Anthropic2.ChangeOutcomeUnknownError=ChangeOutcomeUnknownError,
Anthropic2.Beta=Beta,Anthropic2.BetaCMEKNotRuledOutError=BetaCMEKNotRuledOutError,Anthropic2.BetaCMEKOperationUnsupportedError=BetaCMEKOperationUnsupportedError,
Anthropic2.BetaCredentialAuthRequiredError=BetaCredentialAuthRequiredError,Anthropic2.BetaCredentialHostNotAllowedError=BetaCredentialHostNotAllowedError,Anthropic2.
BetaCredentialHostRestrictedError=BetaCredentialHostRestrictedError,Anthropic2.BetaCredentialLimitExceededError=BetaCredentialLimitExceededError,Anthropic2.BetaCredentialReadOnlyError=
BetaCredentialReadOnlyError,Anthropic2.BetaExternalKeyNotFoundError=BetaExternalKeyNotFoundError,Anthropic2.BetaExternalKeyProviderMismatchError=BetaExternalKeyProviderMismatchError,
Anthropic2.BetaGCPProjectNotVerifiedError=BetaGCPProjectNotVerifiedError,Anthropic2.BetaMCPServerNameInvalidError=BetaMCPServerNameInvalidError,Anthropic2.BetaOrganizationNotEnrolledInBetaError=
BetaOrganizationNotEnrolledInBetaError,Anthropic2.BetaRegionNotSupportedError=BetaRegionNotSupportedError,Anthropic2.BetaRequestBodyTimeoutError=BetaRequestBodyTimeoutError,
Anthropic2.BetaStorageNotApprovedError=BetaStorageNotApprovedError,Anthropic2.BetaIPNotInAllowedRangeError=BetaIPNotInAllowedRangeError,Anthropic2.BetaOrganizationMCPServersDisabledError=
BetaOrganizationMCPServersDisabledError,Anthropic2.BetaRemoteSessionsNotEnabledError=BetaRemoteSessionsNotEnabledError,Anthropic2.BetaCredentialAlreadyExistsError=
BetaCredentialAlreadyExistsError,Anthropic2.BetaCredentialHostInUseError=BetaCredentialHostInUseError,Anthropic2.BetaGCPProjectControlledByAnotherOrganizationError=
BetaGCPProjectControlledByAnotherOrganizationError,Anthropic2.BetaStorageInUseError=BetaStorageInUseError,Anthropic2.ClaudeCodeKeyCreatorNotMemberError=ClaudeCodeKeyCreatorNotMemberError,
Anthropic2.ClaudeCodeVersionTooOldError=ClaudeCodeVersionTooOldError,Anthropic2.CMEKKeyDisabledError=CMEKKeyDisabledError,Anthropic2.CMEKKeyNetworkBlockedError=
CMEKKeyNetworkBlockedError,Anthropic2.CMEKNotApprovedError=CMEKNotApprovedError,Anthropic2.InferenceGeoRequiredError=InferenceGeoRequiredError,Anthropic2.OrganizationOnHoldError=
OrganizationOnHoldError,Anthropic2.OrganizationTypeNotSupportedError=OrganizationTypeNotSupportedError,Anthropic2.OrganizationURLFetchDisabledError=OrganizationURLFetchDisabledError,
Anthropic2.ParentOrganizationRequiredError=ParentOrganizationRequiredError,Anthropic2.RequestBodyEncodingInvalidError=RequestBodyEncodingInvalidError,Anthropic2.
RequestBodyEncodingUnsupportedError=RequestBodyEncodingUnsupportedError,Anthropic2.RequestJSONValuesLimitExceededError=RequestJSONValuesLimitExceededError,Anthropic2.
UnsupportedCharsetError=UnsupportedCharsetError,Anthropic2.WorkspaceHumanReviewDisabledError=WorkspaceHumanReviewDisabledError,Anthropic2.LinkedOrganizationBillingUnavailableError=
LinkedOrganizationBillingUnavailableError,Anthropic2.LinkedOrganizationSpendLimitReachedError=LinkedOrganizationSpendLimitReachedError,Anthropic2.LinkedBillingRequiredError=
LinkedBillingRequiredError,Anthropic2.OrganizationMediaURLsDisabledError=OrganizationMediaURLsDisabledError,Anthropic2.SandboxEgressRestrictedError=SandboxEgressRestrictedError,
Anthropic2.SkillNameTakenError=SkillNameTakenError,Anthropic2.RequestBodyTooLargeAfterDecodingError=RequestBodyTooLargeAfterDecodingError,Anthropic2.ContractSpendLimitReachedError=
ContractSpendLimitReachedError,Anthropic2.EnforcedSpendLimitReachedError=EnforcedSpendLimitReachedError,Anthropic2.RampLimitExceededError=RampLimitExceededError,
Anthropic2.CMEKContextUnavailableError=CMEKContextUnavailableError,Anthropic2.CMEKKeyUnreachableError=CMEKKeyUnreachableError,Anthropic2.StorageNotReadyError=StorageNotReadyError,
Anthropic2})()}),25064:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{"use strict";__webpack_require__.d(__webpack_exports__,{
DH:()=>RequestTimeoutError,EH:()=>NotImplementedError,Ed:()=>OverloadedError,Ee:()=>GatewayTimeoutError,Is:()=>UnprocessableEntityError,LG:()=>APIError2,Ll:()=>PermissionDeniedError,
OE:()=>RateLimitError,PO:()=>InternalServerError,Xo:()=>ClientClosedRequestError,cH:()=>APIUserAbortError,dw:()=>RetryableError,fK:()=>ConflictError,k9:()=>PreconditionFailedError,
lE:()=>CredentialsError2,m_:()=>NotFoundError,pJ:()=>AnthropicError2,qA:()=>APIConnectionTimeoutError,us:()=>ServiceUnavailableError,v3:()=>AuthenticationError,
v7:()=>BadRequestError,xD:()=>ContentTooLargeError,xL:()=>RequestHeaderFieldsTooLargeError,xX:()=>APIConnectionError,yP:()=>PaymentRequiredError});var $module0=__webpack_require__(
33364),$module1=__webpack_require__(62533),_APIError_request,AnthropicError2=(()=>{class AnthropicError3 extends Error{constructor(message,options){super(message,
options),Object.defineProperty(this,"name",{value:new.target._errorName,writable:!0,configurable:!0})}}return AnthropicError3._errorName="AnthropicError",AnthropicError3})(),
CredentialsError2=(()=>{class CredentialsError3 extends AnthropicError2{}return CredentialsError3._errorName="CredentialsError",CredentialsError3})(),APIError2=(()=>{
class APIError3 extends AnthropicError2{constructor(status,error,message,headers,type,options){const request=withoutCredentials(options?.request);super(`${APIError3.
makeMessage(status,error,message,headers,request)}`),_APIError_request.set(this,void 0),this.status=status,this.headers=headers,this.requestID=headers?.get("req\
uest-id"),this.workspaceID=headers?.get("anthropic-workspace-id"),this.error=error,(0,$module0.G)(this,_APIError_request,request,"f");const body=error??{};this.
apiMessage=body.error?.message??null,this.type=type??body.error?.type??null;const errorCode=body.error?.details?.error_code;this.errorCode=typeof errorCode=="st\
ring"?errorCode:null,this.details=body.error?.details??null}get request(){return(0,$module0.g)(this,_APIError_request,"f")}static makeMessage(status,error,message,headers,request){
const body=error??{},apiMessage=body.error?.message,msg=typeof apiMessage=="string"&&apiMessage?apiMessage:error?.message?typeof error.message=="string"?error.message:
JSON.stringify(error.message):error?JSON.stringify(error):message,values=[["error_code",body.error?.details?.error_code],["request_id",headers?.get("request-id")||
body.request_id],["path",request&&new URL(request.url).pathname],["type",body.error?.type]].flatMap(([label,value])=>typeof value=="string"&&value?[`${label}: ${value}`]:
[]),brackets=values.length?` (${values.join(", ")})`:"",details=body.error?.details,hasMoreThanCode=details!=null&&(typeof details!="object"||Array.isArray(details)||
Object.keys(details).some(key=>key!=="error_code")),suffix=msg===apiMessage&&hasMoreThanCode?`${brackets}

${JSON.stringify(details,null,2)}`:brackets;return status&&msg?`${status} ${msg}${suffix}`:status?`${status} status code (no body)${suffix}`:msg?`${msg}${suffix}`:
`(no status code or body)${suffix}`}static generate(status,errorResponse,message,headers,options){if(!status||!headers)return new APIConnectionError({message,cause:(0,$module1.
rW)(errorResponse)});const error=errorResponse,errorClass=STATUS_ERROR_CLASSES.get(status);return errorClass?new errorClass(status,error,message,headers,void 0,
options):status>=500?new InternalServerError(status,error,message,headers,void 0,options):new APIError3(status,error,message,headers,void 0,options)}}return _APIError_request=
new WeakMap,APIError3._errorName="APIError",APIError3})(),APIUserAbortError=(()=>{class APIUserAbortError2 extends APIError2{constructor({message}={}){super(void 0,
void 0,message||"Request was aborted.",void 0)}}return APIUserAbortError2._errorName="APIUserAbortError",APIUserAbortError2})(),APIConnectionError=(()=>{class APIConnectionError2 extends APIError2{constructor({
message,cause}){super(void 0,void 0,message||"Connection error.",void 0),cause&&(this.cause=cause)}}return APIConnectionError2._errorName="APIConnectionError",APIConnectionError2})(),
APIConnectionTimeoutError=(()=>{class APIConnectionTimeoutError2 extends APIConnectionError{constructor({message}={}){super({message:message??"Request timed out\
."})}}return APIConnectionTimeoutError2._errorName="APIConnectionTimeoutError",APIConnectionTimeoutError2})(),RetryableError=(()=>{class RetryableError2 extends AnthropicError2{constructor(message,{
cause}={}){super(message??"Retryable error."),cause!==void 0&&(this.cause=cause)}}return RetryableError2._errorName="RetryableError",RetryableError2})(),BadRequestError=(()=>{
class BadRequestError2 extends APIError2{}return BadRequestError2._errorName="BadRequestError",BadRequestError2})(),AuthenticationError=(()=>{class AuthenticationError2 extends APIError2{}
return AuthenticationError2._errorName="AuthenticationError",AuthenticationError2})(),PaymentRequiredError=(()=>{class PaymentRequiredError2 extends APIError2{}
return PaymentRequiredError2._errorName="PaymentRequiredError",PaymentRequiredError2})(),PermissionDeniedError=(()=>{class PermissionDeniedError2 extends APIError2{}
return PermissionDeniedError2._errorName="PermissionDeniedError",PermissionDeniedError2})(),NotFoundError=(()=>{class NotFoundError2 extends APIError2{}return NotFoundError2.
_errorName="NotFoundError",NotFoundError2})(),RequestTimeoutError=(()=>{class RequestTimeoutError2 extends APIError2{}return RequestTimeoutError2._errorName="Re\
questTimeoutError",RequestTimeoutError2})(),ConflictError=(()=>{class ConflictError2 extends APIError2{}return ConflictError2._errorName="ConflictError",ConflictError2})(),
PreconditionFailedError=(()=>{class PreconditionFailedError2 extends APIError2{}return PreconditionFailedError2._errorName="PreconditionFailedError",PreconditionFailedError2})(),
ContentTooLargeError=(()=>{class ContentTooLargeError2 extends APIError2{}return ContentTooLargeError2._errorName="ContentTooLargeError",ContentTooLargeError2})(),
UnprocessableEntityError=(()=>{class UnprocessableEntityError2 extends APIError2{}return UnprocessableEntityError2._errorName="UnprocessableEntityError",UnprocessableEntityError2})(),
RateLimitError=(()=>{class RateLimitError2 extends APIError2{}return RateLimitError2._errorName="RateLimitError",RateLimitError2})(),RequestHeaderFieldsTooLargeError=(()=>{
class RequestHeaderFieldsTooLargeError2 extends APIError2{}return RequestHeaderFieldsTooLargeError2._errorName="RequestHeaderFieldsTooLargeError",RequestHeaderFieldsTooLargeError2})(),
ClientClosedRequestError=(()=>{class ClientClosedRequestError2 extends APIError2{}return ClientClosedRequestError2._errorName="ClientClosedRequestError",ClientClosedRequestError2})(),
InternalServerError=(()=>{class InternalServerError2 extends APIError2{}return InternalServerError2._errorName="InternalServerError",InternalServerError2})(),NotImplementedError=(()=>{
class NotImplementedError2 extends InternalServerError{}return NotImplementedError2._errorName="NotImplementedError",NotImplementedError2})(),ServiceUnavailableError=(()=>{
class ServiceUnavailableError2 extends InternalServerError{}return ServiceUnavailableError2._errorName="ServiceUnavailableError",ServiceUnavailableError2})(),GatewayTimeoutError=(()=>{
class GatewayTimeoutError2 extends InternalServerError{}return GatewayTimeoutError2._errorName="GatewayTimeoutError",GatewayTimeoutError2})(),OverloadedError=(()=>{
class OverloadedError2 extends InternalServerError{}return OverloadedError2._errorName="OverloadedError",OverloadedError2})();const STATUS_ERROR_CLASSES=new Map(
[[400,BadRequestError],[401,AuthenticationError],[402,PaymentRequiredError],[403,PermissionDeniedError],[404,NotFoundError],[408,RequestTimeoutError],[409,ConflictError],
[412,PreconditionFailedError],[413,ContentTooLargeError],[422,UnprocessableEntityError],[429,RateLimitError],[431,RequestHeaderFieldsTooLargeError],[499,ClientClosedRequestError],
[501,NotImplementedError],[503,ServiceUnavailableError],[504,GatewayTimeoutError],[529,OverloadedError]]);function withoutCredentials(request){if(request)try{const url=new URL(
request.url);return url.username="",url.password="",{method:request.method,url:url.href}}catch{return}}}),62533:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
"use strict";__webpack_require__.d(__webpack_exports__,{W4:()=>toFetchOriginError,c_:()=>describeFetchFailure,r$:()=>isFetchOriginError,rW:()=>castToError2,zf:()=>isAbortError,
zt:()=>isDroppedConnection});function isAbortError(err){return typeof err=="object"&&err!==null&&("name"in err&&err.name==="AbortError"||"message"in err&&String(
err.message).includes("FetchRequestCanceledException"))}const isDroppedConnection=error=>error.name==="TypeError"||error.code==="ECONNRESET"||error.message==="N\
etwork connection lost.",castToError2=err=>{if(err instanceof Error)return err;if(typeof err=="object"&&err!==null){try{const tag=Object.prototype.toString.call(
err);if(tag==="[object Error]"||tag==="[object DOMException]"){const error=new Error(err.message,err.cause?{cause:err.cause}:{});return err.stack&&(error.stack=
err.stack),err.cause&&!error.cause&&(error.cause=err.cause),err.name&&(error.name=err.name),error}}catch{}try{return new Error(JSON.stringify(err))}catch{}}return new Error(
err)},describeFetchFailure=err=>{let innermost=err;const seen=new Set;for(;typeof innermost.cause=="object"&&innermost.cause!==null&&!seen.has(innermost.cause);)
seen.add(innermost),innermost=innermost.cause;const{code,name}=innermost;return typeof code=="string"?code:typeof name=="string"?name:"Error"},fetchOriginErrors=new WeakSet;
function isFetchOriginError(err){return typeof err=="object"&&err!==null&&fetchOriginErrors.has(err)}function toFetchOriginError(err){const error=castToError2(err);
return fetchOriginErrors.add(error),error}}),93150:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{"use strict";__webpack_require__.
d(__webpack_exports__,{Dk:()=>CancelReadableStream,LK:()=>iterBody,VG:()=>ReadableStreamFrom,VT:()=>makeReadableStream,We:()=>getDefaultFetch});var $module1=__webpack_require__(
25064),$module0=__webpack_require__(62533),$module2=__webpack_require__(27459);function getDefaultFetch(){if(typeof fetch<"u")return fetch;throw new Error("`fet\
ch` is not defined as a global; Either pass `fetch` to the client, `new Anthropic({ fetch })` or polyfill the global, `globalThis.fetch = fetch`")}function makeReadableStream(...args){
const ReadableStream2=globalThis.ReadableStream;if(typeof ReadableStream2>"u")throw new Error("`ReadableStream` is not defined as a global; You will need to pol\
yfill it, `globalThis.ReadableStream = ReadableStream`");return new ReadableStream2(...args)}function ReadableStreamFrom(iterable){let iter=Symbol.asyncIterator in
iterable?iterable[Symbol.asyncIterator]():iterable[Symbol.iterator]();return makeReadableStream({start(){},async pull(controller){const{done,value}=await iter.next();
done?controller.close():controller.enqueue(value)},async cancel(){await iter.return?.()}})}function readableStreamIterator(stream,signal){if(!stream.getReader)return stream[Symbol.
asyncIterator]();const reader=stream.getReader();let cancelled=!1;const cancel=async()=>{cancelled=!0;try{await reader.cancel()}catch{}},stopListening=()=>signal?.
removeEventListener("abort",cancel);return signal?.aborted?cancel():signal?.addEventListener("abort",cancel,{once:!0}),reader.closed?.then(stopListening,stopListening),
{async next(){try{const result=await reader.read();if(result?.done&&cancelled)throw Object.assign(new Error("This operation was aborted"),{name:"AbortError"});return result?.
done&&reader.releaseLock(),result}catch(e){throw reader.releaseLock(),e}},async return(){const cancelPromise=reader.cancel();return reader.releaseLock(),await cancelPromise,
{done:!0,value:void 0}}}}function closeWithoutWaiting(iter){return{next:()=>iter.next(),async return(){return iter.return?.().catch(()=>{}),{done:!0,value:void 0}}}}
const droppedReaders=typeof FinalizationRegistry>"u"?void 0:new FinalizationRegistry(async iter=>{try{await iter.return?.()}catch{}});async function*ReadableStreamToAsyncIterable(stream,signal){
const iter=readableStreamIterator(stream,signal),reader={};droppedReaders?.register(reader,iter,reader);try{for await(const chunk of{[Symbol.asyncIterator]:()=>closeWithoutWaiting(
iter)})yield chunk}finally{droppedReaders?.unregister(reader)}}async function*iterBody(body,controller,idleTimeout){const locked=body.locked,chunks=ReadableStreamToAsyncIterable(
body,controller?.signal);try{yield*controller&&idleTimeout!=null?limitReads(chunks,controller,idleTimeout):chunks}catch(err){const error=(0,$module0.rW)(err);throw!locked&&
(0,$module0.zt)(error)?new $module1.xX({cause:error}):err}}function limitReads(chunks,controller,ms){const message=`Received no data from the stream for ${ms/1e3}\
s (streamIdleTimeout)`;return{[Symbol.asyncIterator]:()=>({next:()=>(0,$module2.w)(chunks.next(),ms,controller,message),return:()=>chunks.return()})}}async function CancelReadableStream(stream){
if(stream===null||typeof stream!="object")return;if(stream[Symbol.asyncIterator]){await stream[Symbol.asyncIterator]().return?.();return}const reader=stream.getReader(),
cancelPromise=reader.cancel();reader.releaseLock(),await cancelPromise}}),33364:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
"use strict";__webpack_require__.d(__webpack_exports__,{G:()=>__classPrivateFieldSet,g:()=>__classPrivateFieldGet});function __classPrivateFieldSet(receiver,state,value,kind,f){
if(kind==="m")throw new TypeError("Private method is not writable");if(kind==="a"&&!f)throw new TypeError("Private accessor was defined without a setter");if(typeof state==
"function"?receiver!==state||!f:!state.has(receiver))throw new TypeError("Cannot write private member to an object whose class did not declare it");return kind===
"a"?f.call(receiver,value):f?f.value=value:state.set(receiver,value),value}function __classPrivateFieldGet(receiver,state,kind,f){if(kind==="a"&&!f)throw new TypeError(
"Private accessor was defined without a getter");if(typeof state=="function"?receiver!==state||!f:!state.has(receiver))throw new TypeError("Cannot read private \
member from an object whose class did not declare it");return kind==="m"?f:kind==="a"?f.call(receiver):f?f.value:state.get(receiver)}}),99612:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
"use strict";__webpack_require__.d(__webpack_exports__,{Cd:()=>settledOrAborted,Hf:()=>linkAbort2,NE:()=>withDeadline});var $module0=__webpack_require__(67793);
function linkAbort2(external,controller,afterMs){let timer;const onAbort=()=>{afterMs===void 0?controller.abort():timer=setTimeout(()=>controller.abort(),afterMs)};
return external?.aborted?onAbort():external?.addEventListener("abort",onAbort),()=>{clearTimeout(timer),external?.removeEventListener("abort",onAbort)}}async function withDeadline(ms,run,external){
const controller=new AbortController,detach=linkAbort2(external,controller),timer=setTimeout(()=>controller.abort(),ms);try{return await run(controller.signal)}finally{
clearTimeout(timer),detach()}}async function settledOrAborted(p,signal){if(!signal){await p;return}const{promise:aborted,resolve}=(0,$module0.n)(),onAbort=()=>resolve();
signal.aborted&&onAbort(),signal.addEventListener("abort",onAbort,{once:!0});try{await Promise.race([p,aborted])}finally{signal.removeEventListener("abort",onAbort)}}}),
28100:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{"use strict";__webpack_require__.d(__webpack_exports__,{O:()=>AsyncQueue});
var $module0=__webpack_require__(33364),_AsyncQueue_items,_AsyncQueue_waiters,_AsyncQueue_closed,AsyncQueue=(()=>{class AsyncQueue2{constructor(){_AsyncQueue_items.
set(this,[]),_AsyncQueue_waiters.set(this,[]),_AsyncQueue_closed.set(this,!1)}push(item){if((0,$module0.g)(this,_AsyncQueue_closed,"f"))return!1;const w=(0,$module0.
g)(this,_AsyncQueue_waiters,"f").shift();return w?w({done:!1,value:item}):(0,$module0.g)(this,_AsyncQueue_items,"f").push(item),!0}close(){if(!(0,$module0.g)(this,
_AsyncQueue_closed,"f"))for((0,$module0.G)(this,_AsyncQueue_closed,!0,"f");(0,$module0.g)(this,_AsyncQueue_waiters,"f").length>0;)(0,$module0.g)(this,_AsyncQueue_waiters,
"f").shift()({done:!0,value:void 0})}next(signal){return(0,$module0.g)(this,_AsyncQueue_items,"f").length>0?Promise.resolve({done:!1,value:(0,$module0.g)(this,_AsyncQueue_items,
"f").shift()}):(0,$module0.g)(this,_AsyncQueue_closed,"f")||signal?.aborted?Promise.resolve({done:!0,value:void 0}):new Promise(resolve=>{const waiter=r=>{signal?.
removeEventListener("abort",onAbort),resolve(r)},onAbort=()=>{const idx=(0,$module0.g)(this,_AsyncQueue_waiters,"f").indexOf(waiter);idx>=0&&(0,$module0.g)(this,
_AsyncQueue_waiters,"f").splice(idx,1),resolve({done:!0,value:void 0})};(0,$module0.g)(this,_AsyncQueue_waiters,"f").push(waiter),signal?.addEventListener("abor\
t",onAbort,{once:!0})})}}return _AsyncQueue_items=new WeakMap,_AsyncQueue_waiters=new WeakMap,_AsyncQueue_closed=new WeakMap,AsyncQueue2})()}),17594:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
"use strict";__webpack_require__.d(__webpack_exports__,{JN:()=>backoff,bs:()=>isFatal4xx,je:()=>is4xx,p$:()=>jitter,zM:()=>isStatus});var $module0=__webpack_require__(
25064);function isStatus(e,code){return e instanceof $module0.LG&&e.status===code}function is4xx(e){return e instanceof $module0.LG&&typeof e.status=="number"&&
e.status>=400&&e.status<500}function isFatal4xx(e){return is4xx(e)&&!isStatus(e,408)&&!isStatus(e,409)&&!isStatus(e,429)}function backoff(attempt,baseMs,capMs){
return Math.min(baseMs*2**attempt,capMs)}function jitter(lowMs,highMs){return lowMs+Math.random()*(highMs-lowMs)}}),40111:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
"use strict";__webpack_require__.d(__webpack_exports__,{s:()=>readEnv});const readEnv=env=>{if(typeof globalThis.process<"u")return globalThis.process.env?.[env]?.
trim()||void 0;if(typeof globalThis.Deno<"u")return globalThis.Deno.env?.get?.(env)?.trim()||void 0}}),37412:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
"use strict";__webpack_require__.d(__webpack_exports__,{Ic:()=>defaultLogLevel,ML:()=>parseLogLevel,Um:()=>defaultLogger,WG:()=>loggerFor,dF:()=>debugLogRequestDetails});
var $module0=__webpack_require__(69296),$module1=__webpack_require__(40111);const defaultLogLevel="warn",levelNumbers={off:0,error:200,warn:300,info:400,debug:500},
parseLogLevel=(maybeLevel,sourceName,logger)=>{if(maybeLevel){if((0,$module0.$3)(levelNumbers,maybeLevel))return maybeLevel;logger.warn(`${sourceName} was set t\
o ${JSON.stringify(maybeLevel)}, expected one of ${JSON.stringify(Object.keys(levelNumbers))}`)}};function noop(){}function makeLogFn(fnLevel,logger,logLevel){return!logger||
levelNumbers[fnLevel]>levelNumbers[logLevel]?noop:logger[fnLevel].bind(logger)}const noopLogger={error:noop,warn:noop,info:noop,debug:noop};let cachedLoggers=new WeakMap;
function filterLogger(logger,logLevel){const cachedLogger=cachedLoggers.get(logger);if(cachedLogger&&cachedLogger[0]===logLevel)return cachedLogger[1];const levelLogger={
error:makeLogFn("error",logger,logLevel),warn:makeLogFn("warn",logger,logLevel),info:makeLogFn("info",logger,logLevel),debug:makeLogFn("debug",logger,logLevel)};
return cachedLoggers.set(logger,[logLevel,levelLogger]),levelLogger}function loggerFor(client){const logger=client.logger,logLevel=client.logLevel??"off";return logger?
filterLogger(logger,logLevel):noopLogger}let lastEnvLevel,cachedDefaultLogger;function defaultLogger(){const envLevel=(0,$module1.s)("ANTHROPIC_LOG");if(!cachedDefaultLogger||
envLevel!==lastEnvLevel){lastEnvLevel=envLevel;const logger=filterLogger(console,defaultLogLevel),level=parseLogLevel(envLevel,"process.env['ANTHROPIC_LOG']",logger);
cachedDefaultLogger=filterLogger(console,level??defaultLogLevel)}return cachedDefaultLogger}function debugLogRequestDetails(logger,message,details){logger.debug!==
noop&&logger.debug(message,formatRequestDetails(details))}const formatRequestDetails=details=>(details.options&&(details.options={...details.options},delete details.
options.headers,delete details.options.__span),details.headers&&(details.headers=Object.fromEntries((details.headers instanceof Headers?[...details.headers]:Object.
entries(details.headers)).map(([name,value])=>[name,name.toLowerCase()==="authorization"||name.toLowerCase()==="proxy-authorization"||name.toLowerCase()==="api-\
key"||name.toLowerCase()==="x-api-key"||name.toLowerCase()==="x-amz-security-token"||name.toLowerCase()==="cookie"||name.toLowerCase()==="set-cookie"?"***":value]))),
"retryOfRequestLogID"in details&&(details.retryOfRequestLogID&&(details.retryOf=details.retryOfRequestLogID),delete details.retryOfRequestLogID),details)}),67793:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
"use strict";__webpack_require__.d(__webpack_exports__,{n:()=>promiseWithResolvers});function promiseWithResolvers(){let resolve,reject;return{promise:new Promise(
(res,rej)=>{resolve=res,reject=rej}),resolve,reject}}}),27459:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{"use strict";__webpack_require__.
d(__webpack_exports__,{w:()=>withTimeout2});var $module0=__webpack_require__(25064);function withTimeout2(promise,ms,controller,message){if(ms===void 0)return promise;
let timer;const timeout=new Promise((_,reject)=>{timer=setTimeout(()=>{reject(new $module0.qA({message})),controller.abort()},ms)});return Promise.race([promise,
timeout]).finally(()=>clearTimeout(timer))}}),47299:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{"use strict";__webpack_require__.
d(__webpack_exports__,{e:()=>uuid4});let uuid4=function(){const{crypto}=globalThis;if(crypto?.randomUUID)return uuid4=crypto.randomUUID.bind(crypto),crypto.randomUUID();
const u8=new Uint8Array(1),randomByte=crypto?()=>crypto.getRandomValues(u8)[0]:()=>Math.random()*255&255;return"10000000-1000-4000-8000-100000000000".replace(/[018]/g,
c=>(+c^randomByte()&15>>+c/4).toString(16))}}),69296:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{"use strict";__webpack_require__.
d(__webpack_exports__,{$3:()=>hasOwn,MH:()=>isReadonlyArray,cy:()=>isArray2,f2:()=>checkNever,i8:()=>maybeObj,ml:()=>safeJSON2,nt:()=>isAbsoluteURL,rn:()=>CREDENTIAL_OPTIONS,
sA:()=>isObj,wQ:()=>validatePositiveInteger,ze:()=>isEmptyObj});var $module0=__webpack_require__(25064);const startsWithSchemeRegexp=/^[a-z][a-z0-9+.-]*:/i,isAbsoluteURL=url=>startsWithSchemeRegexp.
test(url);let isArray2=val=>(isArray2=Array.isArray,isArray2(val)),isReadonlyArray=isArray2;function maybeObj(x){return typeof x!="object"?{}:x??{}}function isEmptyObj(obj){
if(!obj)return!0;for(const _k in obj)return!1;return!0}function hasOwn(obj,key){return Object.prototype.hasOwnProperty.call(obj,key)}function isObj(obj){return obj!=
null&&typeof obj=="object"&&!Array.isArray(obj)}const ensurePresent=value=>{if(value==null)throw new AnthropicError(`Expected a value to be given but received ${value}\
 instead.`);return value},validatePositiveInteger=(name,n)=>{if(typeof n!="number"||!Number.isInteger(n))throw new $module0.pJ(`${name} must be an integer`);if(n<
0)throw new $module0.pJ(`${name} must be a positive integer`);return n},CREDENTIAL_OPTIONS=["apiKey","authToken","credentials","config","profile"],rejectUnsupportedCredentials=(options,platform)=>{
for(const name of CREDENTIAL_OPTIONS)if(!platform.accepts.includes(name)&&options[name]!=null)throw new AnthropicError(platform.unsupportedOptionMessage(name))},
coerceInteger=value=>{if(typeof value=="number")return Math.round(value);if(typeof value=="string")return parseInt(value,10);throw new AnthropicError(`Could not\
 coerce ${value} (type: ${typeof value}) into a number`)},coerceFloat=value=>{if(typeof value=="number")return value;if(typeof value=="string")return parseFloat(
value);throw new AnthropicError(`Could not coerce ${value} (type: ${typeof value}) into a number`)},coerceBoolean=value=>{const text=String(value).toLowerCase();
if(text==="true"||text==="1")return!0;if(text==="false"||text==="0")return!1;throw new AnthropicError(`Could not coerce ${value} (type: ${typeof value}) into a \
boolean`)},maybeCoerceInteger=value=>{if(value!=null)return coerceInteger(value)},maybeCoerceFloat=value=>{if(value!=null)return coerceFloat(value)},maybeCoerceBoolean=value=>{
if(value!=null)return coerceBoolean(value)},safeJSON2=text=>{try{return JSON.parse(text)}catch{return}},pop=(obj,key)=>{const value=obj[key];return delete obj[key],
value};function checkNever(_value){}}),1363:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{"use strict";__webpack_require__.d(
__webpack_exports__,{$:()=>checkJSON});var $module0=__webpack_require__(25064);function checkJSON(body){if(typeof body=="string")throw new $module0.pJ("the resp\
onse is not JSON");return body}}),57618:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{"use strict";__webpack_require__.d(__webpack_exports__,
{v:()=>ToolError2});var ToolError2=(()=>{class ToolError3 extends Error{constructor(content){const message=typeof content=="string"?content:content.map(block=>block.
type==="text"?block.text:`[${block.type}]`).join(" ");super(message),this.name="ToolError",this.content=content}}return ToolError3})()}),8264:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
"use strict";__webpack_require__.d(__webpack_exports__,{_3:()=>MIN_MEMORY_SYNC_INTERVAL_MS,hL:()=>DEFAULT_MEMORY_SYNC_INTERVAL_MS,iT:()=>checkMemorySyncInterval});
var $module0=__webpack_require__(25064);const DEFAULT_MEMORY_SYNC_INTERVAL_MS=15e3,MIN_MEMORY_SYNC_INTERVAL_MS=5e3;function checkMemorySyncInterval(ms,option){if(!(ms>=
MIN_MEMORY_SYNC_INTERVAL_MS))throw new $module0.pJ(`${option} must be at least ${MIN_MEMORY_SYNC_INTERVAL_MS}ms (got ${ms}); to run without memory sync, pass \`m\
emorySyncIntervalMs: null\` to the worker instead`)}}),98182:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{"use strict";__webpack_require__.
d(__webpack_exports__,{T:()=>getProxyForUrl});var DEFAULT_PORTS={ftp:21,gopher:70,http:80,https:443,ws:80,wss:443};function parseUrl(urlString){try{return new URL(
urlString)}catch{return null}}function getProxyForUrl(url){var parsedUrl=(typeof url=="string"?parseUrl(url):url)||{},proto=parsedUrl.protocol,hostname=parsedUrl.
host,port=parsedUrl.port;if(typeof hostname!="string"||!hostname||typeof proto!="string"||(proto=proto.split(":",1)[0],hostname=hostname.replace(/:\d*$/,""),port=
parseInt(port)||DEFAULT_PORTS[proto]||0,!shouldProxy(hostname,port)))return"";var proxy=getEnv(proto+"_proxy")||getEnv("all_proxy");return proxy&&proxy.indexOf(
"://")===-1&&(proxy=proto+"://"+proxy),proxy}function shouldProxy(hostname,port){var NO_PROXY=getEnv("no_proxy").toLowerCase();return NO_PROXY?NO_PROXY==="*"?!1:
NO_PROXY.split(/[,\s]/).every(function(proxy){if(!proxy)return!0;var parsedProxy=proxy.match(/^(.+):(\d+)$/),parsedProxyHostname=parsedProxy?parsedProxy[1]:proxy,
parsedProxyPort=parsedProxy?parseInt(parsedProxy[2]):0;return parsedProxyPort&&parsedProxyPort!==port?!0:/^[.*]/.test(parsedProxyHostname)?(parsedProxyHostname.
charAt(0)==="*"&&(parsedProxyHostname=parsedProxyHostname.slice(1)),!hostname.endsWith(parsedProxyHostname)):hostname!==parsedProxyHostname}):!0}function getEnv(key){
return process.env[key.toLowerCase()]||process.env[key.toUpperCase()]||""}})};
