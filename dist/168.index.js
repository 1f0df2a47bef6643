"use strict";exports.id=168,exports.ids=[168],exports.modules={20168:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{var $module0_namespace_cache;
__webpack_require__.d(__webpack_exports__,{path:()=>$module0_namespace_cache||($module0_namespace_cache=__webpack_require__.t($module0,2))});var $module0=__webpack_require__(
76760)})};
