"use strict";exports.id=1008,exports.ids=[1008],exports.modules={58516:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,
{Fl:()=>isTemplate,Le:()=>grammarOf,QS:()=>hasFlowRules,ST:()=>flowLanguageOf,oQ:()=>extensionsOf});var $module0=__webpack_require__(46513);const GRAMMARS={".js":"\
javascript",".jsx":"javascript",".mjs":"javascript",".cjs":"javascript",".ts":"typescript",".mts":"typescript",".cts":"typescript",".tsx":"tsx",".py":"python","\
.pyw":"python",".go":"go",".java":"java",".rb":"ruby",".rake":"ruby",".ru":"ruby",".rs":"rust",".php":"php",".phtml":"php"},grammarOf=path=>GRAMMARS[(0,$module0.
je)(path)];function flowLanguageOf(path){const grammar=grammarOf(path);return grammar==="typescript"||grammar==="tsx"?"javascript":grammar}const extensionsOf=language=>Object.
keys(GRAMMARS).filter(extension=>flowLanguageOf(`a${extension}`)===language),hasFlowRules=path=>grammarOf(path)!==void 0,isTemplate=path=>/\.(?:html?|jinja2?|j2|njk|ejs|hbs|handlebars|mustache|pug|jade|erb|haml|slim|twig|blade\.php|jspf?|tag|ftl|vm|tmpl|tpl|gohtml|liquid)$/.
test(path)}),93003:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{z:()=>lineFinder});function lineFinder(text){
const starts=[0];for(let at=text.indexOf(`
`);at>=0;at=text.indexOf(`
`,at+1))starts.push(at+1);return offset=>{let[low,high]=[0,starts.length];for(;low<high;){const middle=low+high>>>1;(starts[middle]??0)<=offset?low=middle+1:high=
middle}return low}}})};
