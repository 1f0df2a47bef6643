"use strict";exports.id=6414,exports.ids=[6414],exports.modules={46414:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,
{pushedRange:()=>pushedRange});var $module0=__webpack_require__(10751);async function pushedRange(cwd,base){const{PRE_COMMIT_TO_REF,PRE_COMMIT_LOCAL_BRANCH}=process.
env,name=PRE_COMMIT_TO_REF||PRE_COMMIT_LOCAL_BRANCH,[pushed,checkedOut]=await Promise.all([name&&(0,$module0.D3)(cwd,name),(0,$module0.D3)(cwd,"HEAD")]);if(!pushed||
pushed===checkedOut)return;const forkPoint=await(0,$module0.wu)(cwd,base,{heads:[pushed]}),from=forkPoint===pushed?await(0,$module0.D3)(cwd,process.env.PRE_COMMIT_FROM_REF||
pushed):forkPoint;return from===pushed?void 0:{base:from,head:pushed,detached:pushed}}})};
