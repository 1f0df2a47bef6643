"use strict";exports.id=7822,exports.ids=[7822],exports.modules={47822:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.r(__webpack_exports__),
__webpack_require__.d(__webpack_exports__,{checkImpact:()=>checkImpact});var $module0=__webpack_require__(53542),$module1=__webpack_require__(76705);const RULES=[
[$module1.b4,async()=>(await __webpack_require__.e(4452).then(__webpack_require__.bind(__webpack_require__,54452))).migrations],[$module1._2,async()=>(await Promise.
all([__webpack_require__.e(8815),__webpack_require__.e(3524)]).then(__webpack_require__.bind(__webpack_require__,43524))).workflowAccess],[$module1.sL,async()=>(await Promise.
all([__webpack_require__.e(9547),__webpack_require__.e(8173)]).then(__webpack_require__.bind(__webpack_require__,18173))).agentSettings]];async function checkImpact(change){
const files=change.files.filter(file=>!(0,$module0.UQ)(file)),touches=test=>files.some(({path,oldPath=path})=>test(path)||test(oldPath)),packages=touches($module0.
Wb)?await(await __webpack_require__.e(3749).then(__webpack_require__.bind(__webpack_require__,13749))).dependencyChanges(change):{findings:[],updates:0},others=await Promise.
all(RULES.map(async([test,load])=>touches(test)?(await load())(change,files):[]));return{findings:[...packages.findings,...others.flat()],updates:packages.updates}}})};
