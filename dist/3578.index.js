"use strict";exports.id=3578,exports.ids=[3578],exports.modules={43578:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.r(__webpack_exports__),
__webpack_require__.d(__webpack_exports__,{manifestOf:()=>manifestOf,swift:()=>swift});var $module0=__webpack_require__(46513);const manifestOf=(folder,tree)=>(tree.
text((0,$module0.ux)(folder,"Package.swift"))??"").replace(/^\s*\/\/.*/gm,""),swift={name:"swift",ecosystem:"swift",isMarker:name=>name==="Package.swift",extensions:[
".swift"],projects:(folders,tree)=>folders.map(path=>{const needs=[...manifestOf(path,tree).matchAll(/\.package\s*\([^()]*?\bpath:\s*"([^"]+)"/g)].map(([,folder=""])=>(0,$module0.
ux)(path,folder));return{path,workspace:path,dependsOn:needs.filter(folder=>folder!==path&&folders.includes(folder))}}),isShared:name=>name===".swift-version",summary:{
markers:"`Package.swift`; local packages link them"}}})};
