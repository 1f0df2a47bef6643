"use strict";exports.id=8097,exports.ids=[8097,4994],exports.modules={94994:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,
{Ee:()=>isVendored,H7:()=>isShell,Nu:()=>isTest,RN:()=>isSample,YI:()=>isThirdParty,__:()=>isSource,em:()=>isLockfile,gD:()=>isTranslation,jV:()=>isForDevelopment,
n9:()=>isForShow,oM:()=>isMinified,po:()=>isTooling,rc:()=>isTestByName});var $module1=__webpack_require__(12932),$module0=__webpack_require__(46513);const TEST_FOLDER=/^(?:tests?|specs?|__(?:tests?|mocks|fixtures|snapshots)__|e2e|cypress|fixtures?|mocks|benches|testing|playwright|(?:test(?:ing)?|e2e)[-_]?(?:data|utils?|suite|helpers?|support|fixtures|resources|env\w*|setup|infra\w*|servers?|containers?|certs?|apps?|projects?|configs?))$|[-_.](?:tests?|e2e)$/i,
SUFFIXED_TEST_FOLDER=/[a-z]Tests$|^(?:android|integration|functional|common|jvm|unit)Test$/,TEST_NAME=/[._](?:test|spec|e2e|cy|e2e-spec)\.\w+$|-test\.\w+$|^test_|^(?:tests?|conftest)\.(?:py|rs|[cm]?[jt]s)$|_tests\.(?:py|rs)$|(?:Tests?|[a-z]IT)\.(?:java|kt|cs|swift|php)$/,
SAMPLE_FOLDER=/^_?(?:examples?|samples|demos|(?:api-)?docs?|documentation)$|\w-(?:demos?|examples?|samples)$|^examples?[-_]/i,SAMPLE_NAME=/\.(?:md|mdx|mkd|markdown|rst|adoc|rdoc)$|(?:^|\/)README(?:\.txt)?$|[._-](?:example|sample)(?:\.\w+)?$|\.stories\.\w+$|env\.(?:template|dist)$/i,
ENVIRONMENT_FOR_TESTS=/(?:^|[._-])(?:test(?:ing|s)?|e2e|ci)\.(?:env|ya?ml|properties|json|toml|ini)$(?<!^ci\.ya?ml|gitlab-ci\.yml)|^\.env\.(?:test|e2e|ci\b)|^(?:(?:phpunit|behat|codeception|pytest|tox)\.|(?:jest|vitest|playwright|cypress|karma)\.conf)/i,
APPLICATION_FOLDER=/^(?:src|app|lib|pages|routes|controllers|api|internal|pkg|com|org|net|io)$/,SERVED=/(?:^|\/)(?:src\/main|pages\/api|app\/(?:api|controllers|views|Http))\/(?!.*(?:__tests__|\.(?:test|spec)\.))/;
function isTest(path){const served=SERVED.exec(path);return(served?path.slice(0,served.index):(0,$module0.yS)(path)).split("/").some(folder=>TEST_FOLDER.test(folder)||
SUFFIXED_TEST_FOLDER.test(folder))?!0:!served&&TEST_NAME.test((0,$module0.Vb)(path))}const isTestByName=path=>TEST_NAME.test((0,$module0.Vb)(path))&&isTest(path);
function isSample(path){if(isTest(path)||SAMPLE_NAME.test(path)||ENVIRONMENT_FOR_TESTS.test((0,$module0.Vb)(path)))return!0;const telling=(0,$module0.yS)(path).
split("/").find(folder=>SAMPLE_FOLDER.test(folder)||APPLICATION_FOLDER.test(folder));return telling!==void 0&&SAMPLE_FOLDER.test(telling)}const isTranslation=path=>/(?:^|\/)(?:locales?|lang(?:uage)?s?|i18n|l10n|locali[sz]ation|translations)\/.*\.(?:ya?ml|json|php|inc|po|properties|xlf|xml)$|(?:^|\/)messages[\w-]*\.properties$/i.
test(path);function tellingPart(path){const folders=(0,$module0.yS)(path).split("/"),end=folders.findIndex(folder=>APPLICATION_FOLDER.test(folder));return[...end<
0?folders:folders.slice(0,end),(0,$module0.Vb)(path)].join("/")}const FOR_SHOW=/(?:^|[/._-])(?:demos?|samples?|examples?|tutorials?|cypress|dredd|devcontainer)[/._-]|(?:^|\/)(?:\.ci|demo(?!cra|gra|n)\w+)\/|(?:^|\/)(?:test|mock)s?[-_]|compose[.-](?:dev\w*|local|ci)\b|\.(?:dist|template)(?:\.\w+)?$/i,
SEED_DATA=/(?:^|\/)(?:db|database|prisma)\/(?:seed(?:er)?s?|factories)[/.]/i,FOR_DEVELOPMENT=/(?:^|[/._-])(?:dev|devel|develop|development|(?<!env\.)local|ci|tests?|testing|e2e)[/._-]|^\.(?:github|circleci|travis|ddev|lando|gitpod|vscode)\b|(?:^|\/)(?:docker-)?compose(?!.*prod)[\w.-]*\.ya?ml$/i,
isForShow=path=>FOR_SHOW.test(tellingPart(path))||SEED_DATA.test(path),isForDevelopment=path=>FOR_DEVELOPMENT.test(tellingPart(path)),TOOLING=/(?:^|\/)(?:scripts?|tools?|tasks|bench\w*|\.\w+)\/|(?:\.conf(?:ig)?|[sS]etup\w*|(?:[gG]ulp|Grunt|nox|fab|mage)file)\.\w+$|\.rake$/,
isTooling=path=>TOOLING.test(tellingPart(path)),isLockfile=path=>/\.(?:lock|lockfile|sum)$|[-.]lock\.(?:json|ya?ml|hcl)$|(?:^|\/)(?:npm-shrinkwrap\.json|Package\.resolved)$/.
test(path),SHELLS="sh bash zsh ps1 bat cmd".split(" "),PROGRAMS=`js jsx mjs cjs ts tsx mts cts vue svelte astro py pyw go rs rb rake java jsp php phtml cs cshtm\
l razor vb
  fs kt kts swift scala groovy c h cc cpp cxx hpp m mm dart ex exs erl hs clj lua pl pm r jl zig nim ml sol`.split(/\s+/),isSource=path=>isShell(path)||PROGRAMS.
includes((0,$module0.je)(path).slice(1)),isShell=path=>SHELLS.includes((0,$module0.je)(path).slice(1)),MINIFIED_LINE_LENGTH=500;function isMinified(path,text){return/\.[cm]?js$/.
test(path)?(0,$module1.cz)(text.split(`
`).map(({length})=>length>MINIFIED_LINE_LENGTH?length:0))>text.length/2:!1}const THIRD_PARTY_FOLDER=/(?:^|\/)(?:vendors?|third[-_]?party|3rdparty|node_modules|bower_components|site-packages|\.yarn)\//i,
SERVED_AS_IS=/(?:^|\/)(?:static|public|assets|dist|www|webapp)\/.*\.[cm]?js$/,RELEASE_BANNER=/^\s*\/[*/][\s\S]{0,600}?(?:\bv?\d+\.\d+\.\d+|@version\b)/,LICENCE=/licen[sc]e|copyright|\(c\)|©/i,
isVendored=path=>THIRD_PARTY_FOLDER.test(path);function isThirdParty(path,text){if(isVendored(path)||isMinified(path,text))return!0;const start=text.slice(0,1e3);
return SERVED_AS_IS.test(path)&&(/[-@/]v?\d+\.\d+\.\d+/.test(path)||RELEASE_BANNER.test(start)&&LICENCE.test(start))}}),7168:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.r(__webpack_exports__),__webpack_require__.d(__webpack_exports__,{maskSecrets:()=>maskSecrets});var $module0=__webpack_require__(71187);const MASK="\
[REDACTED]",MAX_REPEATED_VALUES=500,SHORTEST_VALUE=4,BESIDE_ELLIPSIS=/[\w+/-]{6,100}(?=\.{3}|…)|(?<=\.{3}|…)[\w+/-]{6,100}/g,withoutEnds=(text,values)=>values.
length>0&&/\.{3}|…/.test(text)?text.replace(BESIDE_ELLIPSIS,end=>values.some(value=>value.includes(end))?MASK:end):text;async function maskSecrets(text,path,known=[]){
const found=await(0,$module0.dL)(text,path);let[masked,next]=["",0];for(const{start,end}of found)end<=next||(masked+=text.slice(next,start)+text.slice(Math.max(
start,next),end).replace(/[^\r\n]+/g,MASK),next=end);masked+=text.slice(next);const values=[...[...new Set(found.flatMap(secret=>(0,$module0.Xe)(text,secret)))].
slice(0,MAX_REPEATED_VALUES),...known.flatMap(value=>value.split(`
`).map(line=>line.trim()))].filter(value=>value.length>=SHORTEST_VALUE).sort((a,b)=>b.length-a.length);for(const value of values)masked=masked.replaceAll(value,
MASK);return withoutEnds(masked,values)}})};
