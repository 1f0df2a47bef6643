"use strict";exports.id=7623,exports.ids=[7623],exports.modules={4357:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,
{b:()=>readStream});async function readStream(stream,maxMegabytes){const chunks=[];let size=0;for await(const chunk of stream){if(size+=chunk.length,size>maxMegabytes*
2**20)throw new Error(`it is larger than ${maxMegabytes} MB`);chunks.push(chunk)}return Buffer.concat(chunks)}}),47623:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.r(__webpack_exports__),__webpack_require__.d(__webpack_exports__,{parseRequest:()=>parseRequest,readRequest:()=>readRequest});var $module0=__webpack_require__(
73024),$module0_default=__webpack_require__.n($module0),$module1=__webpack_require__(76760),$module1_default=__webpack_require__.n($module1),$module4=__webpack_require__(
36290),$module2=__webpack_require__(13222),$module3=__webpack_require__(4357);const MAX_REQUEST_MB=64;async function bytesOf(file,name){try{return await(0,$module3.
b)(file==="-"?process.stdin:(0,$module0.createReadStream)(file),MAX_REQUEST_MB)}catch(error){throw new $module2.d(`${name} cannot be read: ${(0,$module2.b)(error)}`)}}
async function parseLeniently(text,name){const{parse,printParseErrorCode}=await __webpack_require__.e(9547).then(__webpack_require__.t.bind(__webpack_require__,
99547,23)),errors=[];let value;try{value=parse(text,errors,{allowTrailingComma:!0})}catch{throw new $module2.d(`${name} is not JSON: it is nested too deeply.`)}
const[first]=errors;if(!first)return value;const before=text.slice(0,first.offset).split(/\r\n?|\n/),cause=printParseErrorCode(first.error).replace(/\B[A-Z]/g,"\
 $&").toLowerCase();throw new $module2.d(`${name} is not JSON: ${cause} at line ${before.length}, column ${(before.at(-1)?.length??0)+1}.`)}async function parseRequest(bytes,name){
const text=(0,$module4.g)(bytes);if(!text?.trim())throw new $module2.d(`${name} is ${text===void 0?"not text":"empty"}: it must be a JSON object.`);if(text.includes(
"\uFFFD"))throw new $module2.d(`${name} is not valid UTF-8. Save it as UTF-8.`);let value;try{value=JSON.parse(text)}catch{value=await parseLeniently(text,name)}
if(typeof value!="object"||value===null||Array.isArray(value))throw new $module2.d(`${name} must be a JSON object of settings.`);return Object.fromEntries(Object.
entries(value).filter(([key,setting])=>key!=="$schema"&&setting!==null))}async function readRequest(file,{values,problems=[]}){const name=file==="-"?"The reques\
t on standard input":`The request ${file}`,request=await bytesOf(file,name).then(bytes=>parseRequest(bytes,name)).catch(error=>{throw error instanceof $module2.
d?new $module2.d([...problems,...error.problems]):error}),folder=values.working_directory;return{source:"request",values:{...request,...values,...typeof folder==
"string"&&{working_directory:(0,$module1.resolve)(folder)}},problems,defaults:{fix:"apply"}}}})};
