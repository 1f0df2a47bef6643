"use strict";exports.id=9369,exports.ids=[9369],exports.modules={19369:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.r(__webpack_exports__),
__webpack_require__.d(__webpack_exports__,{coverageWrapperOf:()=>coverageWrapperOf,toolsStartedBy:()=>toolsStartedBy,withoutLauncher:()=>withoutLauncher});var $module0=__webpack_require__(
3341),$module1=__webpack_require__(89278);const LAUNCHER=/^((npx|bunx|pnpx|bun x)( (--no-install|--no|--yes|-y|--))*|(npm|pnpm|yarn) exec( --no)?( --)?) (?!-)/,
COVERAGE_WRAPPER=/^(nyc|c8)$/,INSTALLED_SCRIPT=/node_modules\/(?:\.bin|\w+(?:\/bin)?)\/(\w+)(?:\.m?js)?$/;function withoutLauncher(words){const launcher=LAUNCHER.
exec(words.join(" "))?.[0].trim().split(" ")??[],[program,...args]=words.slice(launcher.length);return program===void 0?[]:[program.replace(/^(\.\.?\/)*node_modules\/\.bin\//,
""),...args]}function coverageWrapperOf(words){const at=words.findIndex(word=>/^(npm|pnpm|yarn|bun)$/.test(word));return at>0&&COVERAGE_WRAPPER.test(words[0]??"")?
words.slice(0,at):[]}function startedAt(words,at){const word=words[at]??"",argv=[INSTALLED_SCRIPT.exec(word)?.[1]??word,...words.slice(at+1)];return[...$module1.
TOOLS,...$module0.TOOLS].flatMap(tool=>{const args=tool.recognize?.(argv);return args?[{tool,program:words.slice(0,at+1),args:[...args]}]:[]})}function toolsStartedBy(words){
const[program=""]=words,direct=startedAt(words,0);return direct.length>0?direct:/^(yarn|pnpm|bun)$/.test(program)?toolsStartedBy(words.slice(words[1]==="run"?2:
1)):program!=="node"&&!COVERAGE_WRAPPER.test(program)?[]:words.slice(0,100).map((_,at)=>startedAt(words,at).filter(({tool})=>tool.kind==="test-runner")).find(some=>some.
length>0)??[]}})};
