(()=>{"use strict";var __webpack_modules__={42613:(module2=>{module2.exports=require("assert")}),20181:(module2=>{module2.exports=require("buffer")}),35317:(module2=>{
module2.exports=require("child_process")}),76982:(module2=>{module2.exports=require("crypto")}),24434:(module2=>{module2.exports=require("events")}),79896:(module2=>{
module2.exports=require("fs")}),58611:(module2=>{module2.exports=require("http")}),65692:(module2=>{module2.exports=require("https")}),73339:(module2=>{module2.
exports=require("module")}),69278:(module2=>{module2.exports=require("net")}),34589:(module2=>{module2.exports=require("node:assert")}),16698:(module2=>{module2.
exports=require("node:async_hooks")}),4573:(module2=>{module2.exports=require("node:buffer")}),31421:(module2=>{module2.exports=require("node:child_process")}),
37540:(module2=>{module2.exports=require("node:console")}),77598:(module2=>{module2.exports=require("node:crypto")}),53053:(module2=>{module2.exports=require("n\
ode:diagnostics_channel")}),40610:(module2=>{module2.exports=require("node:dns")}),78474:(module2=>{module2.exports=require("node:events")}),73024:(module2=>{module2.
exports=require("node:fs")}),37067:(module2=>{module2.exports=require("node:http")}),32467:(module2=>{module2.exports=require("node:http2")}),98995:(module2=>{module2.
exports=require("node:module")}),77030:(module2=>{module2.exports=require("node:net")}),48161:(module2=>{module2.exports=require("node:os")}),76760:(module2=>{module2.
exports=require("node:path")}),643:(module2=>{module2.exports=require("node:perf_hooks")}),41792:(module2=>{module2.exports=require("node:querystring")}),80481:(module2=>{
module2.exports=require("node:readline")}),57075:(module2=>{module2.exports=require("node:stream")}),58500:(module2=>{module2.exports=require("node:timers/promi\
ses")}),41692:(module2=>{module2.exports=require("node:tls")}),73136:(module2=>{module2.exports=require("node:url")}),57975:(module2=>{module2.exports=require("\
node:util")}),73429:(module2=>{module2.exports=require("node:util/types")}),78877:(module2=>{module2.exports=require("node:v8")}),75919:(module2=>{module2.exports=
require("node:worker_threads")}),38522:(module2=>{module2.exports=require("node:zlib")}),70857:(module2=>{module2.exports=require("os")}),16928:(module2=>{module2.
exports=require("path")}),932:(module2=>{module2.exports=require("process")}),2203:(module2=>{module2.exports=require("stream")}),13193:(module2=>{module2.exports=
require("string_decoder")}),53557:(module2=>{module2.exports=require("timers")}),64756:(module2=>{module2.exports=require("tls")}),52018:(module2=>{module2.exports=
require("tty")}),87016:(module2=>{module2.exports=require("url")}),39023:(module2=>{module2.exports=require("util")}),28167:(module2=>{module2.exports=require("\
worker_threads")})},__webpack_module_cache__={};function __nccwpck_require__(moduleId){var cachedModule=__webpack_module_cache__[moduleId];if(cachedModule!==void 0)
return cachedModule.exports;var module2=__webpack_module_cache__[moduleId]={exports:{}},threw=!0;try{__webpack_modules__[moduleId].call(module2.exports,module2,
module2.exports,__nccwpck_require__),threw=!1}finally{threw&&delete __webpack_module_cache__[moduleId]}return module2.exports}__nccwpck_require__.m=__webpack_modules__,
typeof __nccwpck_require__<"u"&&(__nccwpck_require__.ab=__dirname+"/"),__nccwpck_require__.n=module2=>{var getter=module2&&module2.__esModule?()=>module2.default:
()=>module2;return __nccwpck_require__.d(getter,{a:getter}),getter},(()=>{var getProto=Object.getPrototypeOf?obj=>Object.getPrototypeOf(obj):obj=>obj.__proto__,
leafPrototypes;__nccwpck_require__.t=function(value,mode){if(mode&1&&(value=this(value)),mode&8||typeof value=="object"&&value&&(mode&4&&value.__esModule||mode&
16&&typeof value.then=="function"))return value;var ns=Object.create(null);__nccwpck_require__.r(ns);var def={};leafPrototypes=leafPrototypes||[null,getProto({}),
getProto([]),getProto(getProto)];for(var current=mode&2&&value;typeof current=="object"&&!~leafPrototypes.indexOf(current);current=getProto(current))Object.getOwnPropertyNames(
current).forEach(key=>def[key]=()=>value[key]);return def.default=()=>value,__nccwpck_require__.d(ns,def),ns}})(),__nccwpck_require__.d=(exports,definition)=>{for(var key in definition)
__nccwpck_require__.o(definition,key)&&!__nccwpck_require__.o(exports,key)&&Object.defineProperty(exports,key,{enumerable:!0,get:definition[key]})},__nccwpck_require__.
f={},__nccwpck_require__.e=chunkId=>Promise.all(Object.keys(__nccwpck_require__.f).reduce((promises,key)=>(__nccwpck_require__.f[key](chunkId,promises),promises),
[])),__nccwpck_require__.u=chunkId=>""+chunkId+".index.js",__nccwpck_require__.o=(obj,prop)=>Object.prototype.hasOwnProperty.call(obj,prop),__nccwpck_require__.
r=exports=>{typeof Symbol<"u"&&Symbol.toStringTag&&Object.defineProperty(exports,Symbol.toStringTag,{value:"Module"}),Object.defineProperty(exports,"__esModule",
{value:!0})},__nccwpck_require__.p="",(()=>{__nccwpck_require__.b=require("url").pathToFileURL(__filename);var installedChunks={8792:1},installChunk=chunk=>{var moreModules=chunk.
modules,chunkIds=chunk.ids,runtime=chunk.runtime;for(var moduleId in moreModules)__nccwpck_require__.o(moreModules,moduleId)&&(__nccwpck_require__.m[moduleId]=moreModules[moduleId]);
runtime&&runtime(__nccwpck_require__);for(var i=0;i<chunkIds.length;i++)installedChunks[chunkIds[i]]=1};__nccwpck_require__.f.require=(chunkId,promises)=>{installedChunks[chunkId]||
installChunk(require("./"+__nccwpck_require__.u(chunkId)))}})();var __webpack_exports__={};__nccwpck_require__.r(__webpack_exports__),__nccwpck_require__.d(__webpack_exports__,
{action:()=>action,cli:()=>cli,flowWorker:()=>flowWorker});async function cli(){const args=process.argv.slice(2);return args[0]==="hook"&&!args.some(word=>/^(-h|--help)$/.
test(word))?(await Promise.all([__nccwpck_require__.e(7333),__nccwpck_require__.e(2376)]).then(__nccwpck_require__.bind(__nccwpck_require__,52376))).main(args):
(await Promise.all([__nccwpck_require__.e(2503),__nccwpck_require__.e(435),__nccwpck_require__.e(1867)]).then(__nccwpck_require__.bind(__nccwpck_require__,12957))).
main()}const action=async()=>(await Promise.all([__nccwpck_require__.e(7333),__nccwpck_require__.e(1318),__nccwpck_require__.e(4006),__nccwpck_require__.e(3212),
__nccwpck_require__.e(2503),__nccwpck_require__.e(6752),__nccwpck_require__.e(262),__nccwpck_require__.e(5306),__nccwpck_require__.e(7698),__nccwpck_require__.e(
5162),__nccwpck_require__.e(8545),__nccwpck_require__.e(435),__nccwpck_require__.e(1309),__nccwpck_require__.e(8631),__nccwpck_require__.e(1478)]).then(__nccwpck_require__.
bind(__nccwpck_require__,39673))).main(),flowWorker=async()=>(await Promise.all([__nccwpck_require__.e(2503),__nccwpck_require__.e(2051),__nccwpck_require__.e(3692),
__nccwpck_require__.e(6331)]).then(__nccwpck_require__.bind(__nccwpck_require__,43441))).serve();module.exports=__webpack_exports__})();
