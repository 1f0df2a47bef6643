"use strict";exports.id=3646,exports.ids=[3646],exports.modules={83646:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.r(__webpack_exports__),
__webpack_require__.d(__webpack_exports__,{matcher:()=>matcher});var $module0=__webpack_require__(14006),$module0_default=__webpack_require__.n($module0);function matcher(globs){
const rules=globs.map(glob=>{const negated=glob.startsWith("!"),pattern=(negated?glob.slice(1):glob).replace(/\/+$/,""),full=(pattern.includes("/")?pattern.replace(
/^\.?\//,""):`**/${pattern}`)||"**";return{negated,matches:$module0_default()([full,`${full}/**`],{dot:!0})}});return path=>rules.findLast(rule=>rule.matches(path))?.
negated===!1}})};
