"use strict";exports.id=5322,exports.ids=[5322,4994],exports.modules={55322:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.r(__webpack_exports__),
__webpack_require__.d(__webpack_exports__,{reviewCode:()=>reviewCode});var types_change=__webpack_require__(87173),lexer=__webpack_require__(41896),scanner_moves=__webpack_require__(
35836),change_lines=__webpack_require__(73631),once=__webpack_require__(16668),counts=__webpack_require__(3193),lists=__webpack_require__(12932),name_list=__webpack_require__(
42267),pairing=__webpack_require__(92598);const REVIEW_RULES={"conflict-marker":{severity:"high",finds:"Git's conflict markers, in any text file.",advice:"Resol\
ve the conflict and remove the markers."},"focused-test":{severity:"high",finds:"`it.only`, `fit` and the like, which turn the other tests off.",advice:"Remove \
the focus, so that every test runs."},"skipped-test":{severity:"medium",finds:"A test that is skipped, ignored or expected to fail. Low when that depends on a c\
ondition.",advice:"Make the test pass, or say in the pull request why it must stay off."},"deleted-test":{severity:"low",finds:"A file that lost tests, which we\
re not moved or renamed. Left out where proof has run.",advice:"Restore it, unless the behaviour that it covered is gone."},"removed-assertion":{severity:"low",
finds:"A file whose tests assert less than they did. Left out where proof has run.",advice:"Restore the assertion, or replace it with one for the new behaviour."},
"swallowed-error":{severity:"medium",finds:"A handler that does nothing with any error, and has no comment to say why.",advice:"Handle the error, log it, or say\
 in a comment why it is safe to ignore."},"debugger-statement":{severity:"medium",finds:"`debugger`, `breakpoint()`, `binding.pry`, `dbg!` and the like.",advice:"\
Remove it before merging."},"new-suppression":{severity:"low",finds:"A comment or annotation that turns off a linter, type checker or scanner. Medium for a whol\
e file.",advice:"Fix what the tool reports, or keep the suppression narrow and give its reason."}};function reviewFinding(rule,found){const{severity,advice}=REVIEW_RULES[rule];
return{check:"code_review",rule,severity,advice,blocking:!1,origin:"new",source:"builtin",...found}}var test_cases=__webpack_require__(39775);const wordsOf=({name,
body})=>new Set([name,...body].join(" ").match(/\w+/g));function likeness(left,right){return[...left].filter(word=>right.has(word)).length/Math.max(left.size,right.
size,1)}function continued(before,after,moves){const words=(0,once.B)(wordsOf);return(0,pairing.O)(before,after,[{key:(test,side)=>JSON.stringify([moves.baseFile(
test,side),test.name,test.body])},{key:(test,side)=>JSON.stringify([moves.baseFile(test,side),test.name])},{key:test=>`${test.language} ${test.name}`},{key:test=>test.
body.join(`
`)||void 0},{key:moves.baseFile,accepts:(old,test)=>moves.replaces(test.path,test.line,old.line)},{key:test=>test.language,accepts:(old,test)=>likeness(words(old),
words(test))>=.7}])}function assertionCounts(sources){const counts2=new Map;for(const{text,code}of sources.filter(({language})=>language)){const lines=(0,change_lines.
uz)(text);for(const[index,line]of(0,change_lines.uz)(code).entries()){const written=lines[index]?.slice(0,300).trim()??"";for(const _ of(0,test_cases.Hb)(line))
counts2.set(written,(counts2.get(written)??0)+1)}}return counts2}function weakened(pairs,before,after){const fewer=[...pairs].filter(([test,old])=>test.assertions.
length<old.assertions.length);if(fewer.length===0)return[];const[had,has]=[assertionCounts(before),assertionCounts(after)],inHelpers=(sources,counts2)=>(0,lists.
cz)([...counts2.values()])-sources.flatMap(test_cases.pu).flatMap(({assertions})=>assertions).length,helpersGrew=inHelpers(after,has)>inHelpers(before,had);return fewer.
flatMap(([test,old])=>{const callsSomethingNew=test.body.some(one=>!old.body.includes(one)&&!test.assertions.includes(one));return old.assertions.every(one=>(has.
get(one)??0)>=(had.get(one)??0))||callsSomethingNew&&helpersGrew?[]:[test]})}const named=tests=>(0,name_list.O)(tests.map(({name})=>`"${name}"`));function lostTests(before,after,moves){
const old=before.flatMap(test_cases.pu);if(old.length===0)return[];const pairs=continued(old,after.flatMap(test_cases.pu),moves),kept=new Set(pairs.values()),newPaths=new Map(
after.map(({path})=>[moves.oldPath(path),path])),[lost,thinned]=[old.filter(test=>!kept.has(test)),weakened(pairs,before,after)];return before.flatMap(({path:oldPath})=>{
const path=newPaths.get(oldPath),gone=lost.filter(test=>test.path===oldPath),fewer=thinned.filter(test=>test.path===path),first=gone[0]??fewer[0];if(!first)return[];
if(!path){const message=`The file was deleted, and ${(0,counts.hS)(gone.length,"test")} with it.`;return reviewFinding("deleted-test",{path:oldPath,message,anchor:oldPath})}
const sentences=[gone.length>0&&`${(0,counts.hS)(gone.length,"test")} seem${gone.length===1?"s":""} to be gone: ${named(gone)}.`,fewer.length>0&&`${(0,counts.hS)(
fewer.length,"test")} now assert${fewer.length===1?"s":""} less: ${named(fewer)}.`];return reviewFinding(gone.length>0?"deleted-test":"removed-assertion",{path,
line:gone.length>0?moves.nearLine(path,first.line):first.line,message:sentences.filter(Boolean).join(" "),anchor:first.name})})}var file_roles=__webpack_require__(
94994),line_index=__webpack_require__(93003);const skip=match=>({rule:"skipped-test",match}),skipIf=match=>({...skip(match),severity:"low"}),patterns_focus=match=>({
rule:"focused-test",match}),inTests=pattern=>({...pattern,testsOnly:!0}),debug=match=>({rule:"debugger-statement",match}),swallow=match=>({rule:"swallowed-error",
match}),annotation=match=>({rule:"new-suppression",match}),wholeFile=pattern=>({...pattern,severity:"medium"}),directive=match=>({...annotation(new RegExp(String.
raw`(?:\/\/|\/\*\*?|#)[ \t]{0,9}(?:${match.source})(?![\w-])`,match.flags)),in:"comments"}),EMPTY_CATCH=swallow(/(?<![.\w])catch\b(?![^{]{0,200}?(?:ignore|expected|unused|\b_\b))(?:\s?\([^(){}]{0,200}\))?\s{0,80}\{\s{0,400}\}/g),
ANY_SCANNER=directive(/NOSONAR|nosemgrep|gitleaks:allow|secretlint-disable[\w-]*|pragma: allowlist secret/g),BY_LANGUAGE={javascript:[skip(/(?<![.\w])(?:it|test|describe|suite|context|specify)(?:\.\w+){0,2}\.(?:skip|fixme|failing|fails)\b(?!(?<=test\.\w+)\(\s{0,80}[^"\s)])/g),
skipIf(/(?<![.\w])(?:it|test|describe)\.(?:skipIf|runIf)\(|(?<![.\w])test\.(?:skip|fixme)(?=\(\s{0,80}[^"\s)])/g),inTests(skip(/(?<![.\w])(?:x(?:it|test|describe|context)(?=[(.])|(?:this|t|ctx)\.skip\()|(?<=", ?\{ ?)skip: (?:true|")/g)),
patterns_focus(/(?<![.\w])(?:it|test|describe|suite|context|specify)(?:\.\w+){0,2}\.only(?=[(.])/g),inTests(patterns_focus(/(?<![.\w])f(?:it|describe)(?=\(\s{0,80}"|\.each)|(?<=", ?\{ ?)only: true/g)),
wholeFile(directive(/@ts-nocheck|eslint-disable(?= ?\*\/)|biome-ignore-all/g)),directive(/@ts-(?:ignore|expect-error)|(?:es|ox)lint-disable(?:(?:-next)?-line|(?= [\w@]))|biome-ignore|tslint:disable[\w-]*|deno-lint-ignore|\$FlowFixMe/g),
EMPTY_CATCH,swallow(/\.catch\((?:\(\w{0,30}\) ?=>|\w{1,30} ?=>|function ?\(\w{0,30}\)) ?\{\s{0,400}\}\)/g),debug(/(?<![.\w$-])debugger(?=[ \t]{0,80}(?:[;}]|$))(?<!(?:[:=,]|import|as) ?debugger)/gm)],
python:[skip(/(?:@|= ?|=\[?)(?:pytest\.)?mark\.(?:skip|xfail|skipif(?=\(True))\b|@(?:unittest\.)?(?:skip|expectedFailure)\b/g),skip(/\b(?:pytest\.(?:skip|xfail)|self\.skipTest|raise (?:unittest\.)?SkipTest)\(/g),
skipIf(/@(?:pytest\.)?mark\.skipif\((?!True)|@(?:unittest\.)?skip(?:If|Unless)\(/g),wholeFile(directive(/(?:flake8|ruff): ?noqa|ruff: ?file-ignore|mypy: ?ignore-errors|pylint: ?skip-file/g)),
directive(/noqa|nosec|(?:type|pyright|ty|ruff|pyrefly): ?ignore|ruff: ?disable|pylint: ?disable(?:-next)?|pyre-(?:ignore|fixme)|mypy: ?disable-error-code/gi),swallow(
/\bexcept(?: \(?(?:Base)?Exception\b[^:\n]{0,80})?:\s{0,200}(?:pass\b|\.\.\.)|\bsuppress\((?:Base)?Exception\)/g),debug(/(?<![.\w]|def )breakpoint\(\)|\b(?:i?pdb|pudb)\.set_trace\(/g)],
go:[inTests(skip(/\b(?:[tb]|T\(\))\.Skip(?:f|Now)?\(|(?<![.\w])[XP](?:It|Describe|Context)\(/g)),inTests(patterns_focus(/(?<![.\w])F(?:It|Describe|Context|Entry)\(/g)),
inTests({...directive(/go:build ignore/g),rule:"skipped-test"}),directive(/nolint|lint:(?:file-)?ignore|#?nosec|revive:disable[\w-]*/g),swallow(/\berr != nil \{\s{0,400}\}(?! else)|^[ \t]{1,40}_ = err\b(?![.(])/gm),
debug(/\bruntime\.Breakpoint\(/g)],rust:[skip(/#\[ignore\b/g),skipIf(/#\[cfg_attr\([^\]]{1,200}, ignore\b/g),wholeFile(annotation(/#!\[allow\(/g)),annotation(/#\[(?:allow|expect)\(/g),
swallow(/\bErr\(_\w{0,20}\) => (?:\{\s{0,400}\}|\(\))|\bif let Err\(\w{1,20}\) = [^{}\n]{1,200}\{\s{0,400}\}(?! else)/g),debug(/\bdbg!\(/g)],ruby:[inTests(skip(
/(?<=^[ \t]{0,40})(?:x(?:it|describe|context|specify|example|scenario)|skip|pending)(?=[ \t]{0,9}$|\(| ?"| (?:do|if|unless)\b)|(?<=", )(?:skip: (?:true|")|:skip\b)/gm)),
inTests(patterns_focus(/(?<=^[ \t]{0,40})f(?:it|describe|context|specify|example|scenario)(?=[ (]["{A-Z])|(?<=, )(?:focus: true|:focus(?= do))/gm)),directive(/(?:rubocop|standard) ?: ?(?:disable|todo)|typed: ignore|steep:ignore/g),
swallow(/\brescue(?: (?:StandardError|Exception))?(?: => \w{1,30})?[ \t]{0,80}[\r\n;]\s{0,200}end\b|(?<=\S )rescue nil\b/g),debug(/\bbinding\.(?:pry|irb|break|remote_pry)\b|(?<=^[ \t]{0,40})(?:byebug|debugger)(?=[ \t]{0,80}$| if )/gm)],
java:[inTests(skip(/@(?:org\.junit\.[\w.]{0,20})?(?:Disabled|Ignore)\b|@Test\([^)]{0,200}enabled ?= ?false|\bassumeTrue\(false/g)),inTests(skipIf(/@Disabled[A-Z]\w+/g)),
annotation(/@Suppress(?:FB)?(?:Warnings|Lint)\b/g),directive(/NOPMD|CHECKSTYLE[:.] ?OFF|noinspection/gi),EMPTY_CATCH],php:[skip(/\bmarkTest(?:Skipped|Incomplete)\(/g),
inTests(skip(/(?<=\}\))->(?:skip|todo)\(/g)),inTests(patterns_focus(/(?<=\}\))->only\(\)/g)),directive(/phpcs:(?:ignore(?:File)?|disable)|@codingStandardsIgnore(?:Line|Start|File)/g),
{...annotation(/@(?:phpstan-ignore[\w-]*|psalm-suppress|SuppressWarnings)\b/g),in:"comments"},EMPTY_CATCH,debug(/(?<![\w>:$]|function )(?:xdebug_break|dd|var_dump)\(/g)],
csharp:[skip(/\[(?:Fact|Theory)\([^\]]{0,200}\bSkip ?=|\bAssert\.(?:Ignore|Inconclusive|Skip)\(/g),inTests(skip(/(?<=\[|\[\w{1,20}, ?)(?:Ignore|Explicit)(?=[(\]])/g)),
annotation(/#pragma warning disable|#nullable disable|\bSuppressMessage\(/g),directive(/ReSharper disable/g),EMPTY_CATCH,debug(/\bDebugger\.(?:Break|Launch)\(/g)],
kotlin:[inTests(skip(/@(?:Disabled|Ignored?)\b|(?<![.\w])x(?:it|test|describe|context|should)\(|\.config\(enabled = false/g)),wholeFile(annotation(/@file:Suppress\b/g)),
annotation(/@Suppress(?:Warnings|Lint)?\b/g),directive(/ktlint-disable|noinspection/g),EMPTY_CATCH],swift:[skip(/\bXCTSkip\(|\bXCTExpectFailure\(|@(?:Test|Suite)\([^)]{0,200}\.disabled\((?!if)/g),
skipIf(/\bXCTSkip(?:If|Unless)\(/g),inTests(skip(/(?<![.\w])x(?:it|describe|context)\(/g)),inTests(patterns_focus(/(?<![.\w])f(?:it|describe|context)\("/g)),directive(
/swiftlint:disable|swift-format-ignore(?:-file)?/g),EMPTY_CATCH,debug(/\braise\(SIGTRAP\)/g)]},patternsFor=language=>[...BY_LANGUAGE[language],ANY_SCANNER],SAYS={
"skipped-test":"keeps a test from counting","focused-test":"turns the other tests off","new-suppression":"turns a check off","swallowed-error":"swallows an erro\
r","debugger-statement":"is left over from debugging","conflict-marker":"starts a merge conflict that was not resolved"},CONDITION=/(?<![\w.])(?:if|elif|elsif|else|unless|case|when|guard|except|catch|rescue)\b/;
function conflicts({path,text}){if(!/^(?:<{7}|>{7}) /m.test(text)||/\.(?:diff|patch|rej|snap)$/.test(path))return[];const marks=[];let[open,fenced]=[!1,!1];for(const[
index,line]of(0,change_lines.uz)(text).entries()){/\.(?:md|mdx|markdown)$/.test(path)&&!open&&/^(?:```|~~~)/.test(line)&&(fenced=!fenced);const word=fenced?void 0:
/^(?:<{7}|>{7})(?= \S)/.exec(line)?.[0];word&&((word.startsWith("<")||!open)&&marks.push({rule:"conflict-marker",path,line:index+1,word,context:line}),open=word.
startsWith("<"))}return marks}function marksIn(source){const{path,language,text,code,comments}=source,marks=conflicts({...source,text:code});if(!language)return marks;
const[lineOf,lines,codeLines]=[(0,line_index.z)(text),(0,change_lines.uz)(text),(0,change_lines.uz)(code)],at=(all,line)=>(all[line-1]??"").slice(0,300).trim(),
subjectOf=line=>line+1+Math.max(0,codeLines.slice(line,line+9).findIndex(next=>/^\s*[^\s@#[]/.test(next))),inTest=(0,file_roles.Nu)(path)&&!path.endsWith("_help\
er.rb");for(const{rule,match,in:layer,testsOnly,severity}of patternsFor(language))if(!(testsOnly&&!inTest))for(const{0:found,index}of(layer?comments:code).matchAll(
match)){const line=lineOf(index);if(rule==="swallowed-error"&&(inTest||isExplained(source,index,index+found.length))||inTest&&found.endsWith("@ts-expect-error"))
continue;const standsAlone=/^(?:$|[@#[]|catch|\} catch|except|rescue)/.test(at(codeLines,line)),guarded=rule==="skipped-test"&&(CONDITION.test(at(codeLines,line))||
CONDITION.test(at(codeLines,line-1))&&!standsAlone);marks.push({rule,path,line,word:found.replace(/\s+/g," ").replace(/^[=\s]+|[("\s]+$/g,"").slice(0,80),context:at(
lines,line)+(standsAlone?at(lines,rule==="swallowed-error"?line-1:subjectOf(line)):""),severity:guarded?"low":severity})}return marks}function isExplained({comments},start,end){
const said=comments.slice(start,end)+(comments.slice(end,end+200).split(`
`,1)[0]??"");return/[a-z]/i.test(said.replace(/\b(?:TODO|FIXME|noqa|nosec|nolint|pylint)\b.*/g,""))}function newMarks(before,after,moves){const now=after.flatMap(
marksIn);if(now.length===0)return[];const key=({rule,word},...place)=>JSON.stringify([rule,word,...place]),kept=(0,pairing.O)(before.flatMap(marksIn),now,[{key:(mark,side)=>key(
mark,moves.baseLine(mark,side))},{key:mark=>key(mark,mark.context)},{key:(mark,side)=>key(mark,moves.baseFile(mark,side)),accepts:(old,mark)=>moves.replaces(mark.
path,mark.line,old.line)}]);return now.filter(mark=>!kept.has(mark)).map(({rule,path,line,word,context,severity})=>reviewFinding(rule,{path,line,message:`\`${word}\
\` ${SAYS[rule]}.`,anchor:context,...severity&&{severity}}))}const GENERATED=/^\W*(?:Code generated .*DO NOT EDIT|@generated\b|<auto-generated)/m;async function sourcesOf(snapshot,paths){
const read=async path=>{const text=await snapshot?.text(path);return text===void 0?[]:[(0,lexer.Et)(path,text)]};return(await Promise.all(paths.map(read))).flat()}
async function reviewCode(change,files){const paths=files.filter(types_change.W).map(({path})=>path),[before,after,moves]=await Promise.all([sourcesOf(change.base,
files.flatMap(({oldPath})=>oldPath??[])),sourcesOf(change.head,paths),(0,scanner_moves.c)(change,paths)]),generated=new Set(after.filter(({text})=>GENERATED.test(
text.slice(0,1e3))).map(({path})=>path));return[...newMarks(before,after,moves).filter(({rule,path=""})=>rule==="conflict-marker"||!generated.has(path)),...lostTests(
before,after,moves)]}}),94994:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{Ee:()=>isVendored,
H7:()=>isShell,Nu:()=>isTest,RN:()=>isSample,YI:()=>isThirdParty,__:()=>isSource,em:()=>isLockfile,gD:()=>isTranslation,jV:()=>isForDevelopment,n9:()=>isForShow,
oM:()=>isMinified,po:()=>isTooling,rc:()=>isTestByName});var $module1=__webpack_require__(12932),$module0=__webpack_require__(46513);const TEST_FOLDER=/^(?:tests?|specs?|__(?:tests?|mocks|fixtures|snapshots)__|e2e|cypress|fixtures?|mocks|benches|testing|playwright|(?:test(?:ing)?|e2e)[-_]?(?:data|utils?|suite|helpers?|support|fixtures|resources|env\w*|setup|infra\w*|servers?|containers?|certs?|apps?|projects?|configs?))$|[-_.](?:tests?|e2e)$/i,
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
return SERVED_AS_IS.test(path)&&(/[-@/]v?\d+\.\d+\.\d+/.test(path)||RELEASE_BANNER.test(start)&&LICENCE.test(start))}}),84131:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{OC:()=>functionAround,_j:()=>indentOf,lt:()=>blockEnd,op:()=>declaredName});const CONTROL=/^[\s})]*(?:if|else|elif|elsif|unless|for|foreach|while|switch|catch|try|with|return|case|when|match|synchronized|using|await|new)\b/,
NAMED=[/\b(?:def|fn|fun|function\*?|func(?: \([^)]*\))?) +&?(?:self\.)?([\w$]+[?!]?)/,/([\w$]+)["']?(?:: [\w.<>]+)? ?[=:] ?(?:async )?(?:function\b|\([^()]*(?:\)[^=]{0,60}=>|$)|\w+ =>)/,
/^\s*(?:[\w<>[\],.?@]+ )+([\w$]+)\([^;]*$/,/^\s*([\w$]+)\([^;"'`]*\)(?:: .*)? \{$/],ANONYMOUS=/\bfunc(?:tion)? ?\(.*\{\s*$|=> ?\{\s*$|^\s*(?:get|post|put|patch|delete)\b.* do\b/,
MAX_SEARCHED_LINES=400,indentOf=line=>line.search(/\S/);function declaredName(line){if(!(line.length>300||CONTROL.test(line)))return NAMED.map(pattern=>pattern.
exec(line)?.[1]).find(Boolean)}function blockEnd(lines,start){const[indent,last]=[indentOf(lines[start]??""),Math.min(lines.length,start+MAX_SEARCHED_LINES)];for(let at=start+
1;at<last;at++){const line=lines[at]??"";if(indentOf(line)>=0&&indentOf(line)<=indent&&!/^\s*(?:\{|\).*[{:]\s*$|rescue\b|ensure\b)/.test(line))return at}return last}
function functionAround(lines,index){const first=lines.slice(index,index+20).find(line=>indentOf(line)>=0);let indent=indentOf(first??""),found={name:"",start:0,
end:lines.length};for(let at=index-1;at>=Math.max(0,index-MAX_SEARCHED_LINES)&&indent>0;at--){const line=lines[at]??"";if(indentOf(line)<0||indentOf(line)>=indent||
/^\s*[{)]/.test(line))continue;indent=indentOf(line);const name=declaredName(line);if(name)return{name,start:at,end:blockEnd(lines,at)};if(!ANONYMOUS.test(line)||
CONTROL.test(line))continue;const route=/["'`]\/[^"'`]*/.exec(line)?.[0];if(found={name:route??line.trim(),start:at,end:blockEnd(lines,at)},route)break}return found}}),
41896:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{Et:()=>lexFile,fx:()=>withoutComments});var $module0=__webpack_require__(
92266),$module1=__webpack_require__(46513);const SLASHES=String.raw`\/\/.*|\/\*[^]*?(?:\*\/|$(?![^]))`,HASH="#.*",until=close=>`[^]*?(?:${close}|$(?![^]))`,line=quote=>String.
raw`${quote}(?:\\[^]|[^\\\n${quote}])*${quote}?`,block=quote=>String.raw`${quote}(?:\\[^]|[^\\])*?(?:${quote}|\\?$(?![^]))`,CHARACTER=String.raw`'(?:\\.\w{0,5}|[^\\'\n])'`,
REGEX=String.raw`\/(?<=(?:^|[(,=:[!&|?;{~]|=>|\breturn|\bwhen)[ \t]{0,20}.)(?:\\.|\[(?:\\.|[^\\\]\n]){0,100}\]|[^\\/[\n]){1,300}\/`,TEMPLATE=String.raw`\x60(?:\\[^]|\$\{(?:[^{}\x60]|\x60[^\x60]{0,500}\x60){0,500}\}|[^\\\x60])*\x60?`,
heredoc=start=>String.raw`${start}["']?(?<tag>[A-Z_]\w*)\b${until(String.raw`^[ \t]*\k<tag>\b`)}`,SYNTAX={javascript:{extensions:"js jsx mjs cjs ts tsx mts cts \
vue svelte",comment:SLASHES,strings:[line('"'),line("'"),TEMPLATE,REGEX]},python:{extensions:"py pyi",comment:HASH,strings:[block('"""'),block("'''"),line('"'),
line("'")]},go:{extensions:"go",comment:SLASHES,strings:[line('"'),CHARACTER,`\`${until("`")}`]},rust:{extensions:"rs",comment:SLASHES,strings:[String.raw`\bb?r(?<fence>#{0,9})"${until(
String.raw`"\k<fence>`)}`,block('"'),CHARACTER]},ruby:{extensions:"rb rake",comment:`${HASH}|^=begin${until("^=end")}`,strings:[heredoc("<<[~-]"),line('"'),line(
"'"),REGEX,String.raw`%[qQwWi](?:\(${until("\\)")}|\[${until("\\]")}|\{${until("\\}")})`]},java:{extensions:"java",comment:SLASHES,strings:[block('"""'),line('"'),
CHARACTER]},php:{extensions:"php",comment:`${SLASHES}|#(?!\\[).*`,strings:[heredoc("<<<"),block('"'),block("'")]},csharp:{extensions:"cs",comment:SLASHES,strings:[
`"""${until('"""')}`,'@\\$?"(?:""|[^"])*"?',line('"'),CHARACTER]},kotlin:{extensions:"kt kts",comment:SLASHES,strings:[`"""${until('"""')}`,line('"'),CHARACTER]},
swift:{extensions:"swift",comment:SLASHES,strings:[block('"""'),line('"')]}},MAX_REVIEWED_KB=1024,blank=text=>text.replace(/[^\r\n]+/g,run=>" ".repeat(run.length));
function lexFile(path,text){const extension=(0,$module1.je)(path).slice(1),language=$module0.G.find(name=>SYNTAX[name].extensions.split(" ").includes(extension));
if(!language||text.length>MAX_REVIEWED_KB*1024)return{path,text,code:text,comments:""};const{comment,strings}=SYNTAX[language];let[code,comments,next]=["","",0];
for(const{0:token,index,groups}of text.matchAll(new RegExp(`(?<comment>${comment})|${strings.join("|")}`,"gm"))){const between=text.slice(next,index),blanked=blank(
token);code+=between+(groups?.comment?blanked:blanked.replace(/^ /,'"').replace(/ $/,'"')),comments+=blank(between)+(groups?.comment??blanked),next=index+token.
length}return{path,language,text,code:code+text.slice(next),comments:comments+blank(text.slice(next))}}function withoutComments({text,comments}){let[kept,next]=[
"",0];for(const{0:word,index}of comments.matchAll(/\S+/g))kept+=text.slice(next,index)+" ".repeat(word.length),next=index+word.length;return kept+text.slice(next)}}),
93003:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{z:()=>lineFinder});function lineFinder(text){
const starts=[0];for(let at=text.indexOf(`
`);at>=0;at=text.indexOf(`
`,at+1))starts.push(at+1);return offset=>{let[low,high]=[0,starts.length];for(;low<high;){const middle=low+high>>>1;(starts[middle]??0)<=offset?low=middle+1:high=
middle}return low}}}),35836:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{c:()=>movesOf});var $module0=__webpack_require__(
73631);async function movesOf(change,paths){const changed=new Map([...change.files,...change.outside].map(file=>[file.path,file])),hunks=new Map;for(const path of new Set(
paths)){const file=changed.get(path);file?.oldPath&&hunks.set(path,await change.hunks(file))}const oldPath=path=>changed.has(path)?changed.get(path)?.oldPath:path,
oldLine=(path,line)=>(0,$module0.hi)(hunks.get(path)??[],line);return{oldPath,oldLine,baseFile:({path},side)=>side==="after"?oldPath(path):path,baseLine:({path,
line=0},side)=>JSON.stringify(side==="after"?[oldPath(path),oldLine(path,line)]:[path,line]),replaces(path,line,oldLine2){const hunk=(0,$module0.aA)(hunks.get(path)??
[],line);return hunk!==void 0&&oldLine2>=hunk.oldStart&&oldLine2<hunk.oldStart+hunk.oldLines},nearLine(path,oldLine2){const hunk=hunks.get(path)?.findLast(({oldStart})=>oldStart<=
oldLine2);if(!hunk)return oldLine2;const beyond=oldLine2-hunk.oldStart-hunk.oldLines;return beyond>=0?hunk.newStart+hunk.newLines+beyond:Math.max(1,hunk.newLines>
0?hunk.newStart:hunk.newStart-1)}}}}),92598:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{O:()=>pairUp});
const MAX_TRIES=200;function pairUp(before,after,rounds){const pairs=new Map,unused=new Set(before);for(const{key,accepts}of rounds){const waiting=new Map;for(const old of[
...unused].reverse()){const name=key(old,"before");name!==void 0&&!waiting.get(name)?.push(old)&&waiting.set(name,[old])}for(const item of after){const candidates=pairs.
has(item)?void 0:waiting.get(key(item,"after")),old=candidates?.slice(-MAX_TRIES).findLast(one=>accepts?.(one,item)??!0);old!==void 0&&(candidates?.splice(candidates.
lastIndexOf(old),1),unused.delete(old),pairs.set(item,old))}}return pairs}}),39775:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{Hb:()=>assertionsOn,fr:()=>testCasesIn,pu:()=>testsIn});var $module4=__webpack_require__(73631),$module0=__webpack_require__(94994),$module2=__webpack_require__(
84131),$module1=__webpack_require__(41896),$module3=__webpack_require__(93003);const TITLE=String.raw`\s{0,80}("[^"]{0,500}")`,after=(marker,name)=>`${marker}[^\
]{0,1500}?${name}`,METHOD=String.raw`\b(?:void|Task|ValueTask) (\w+)(?=[(<])`,DECLARATIONS={javascript:[String.raw`(?<![.\w])(?:[xf]?it|x?test|specify|Deno\.test|t\.test)(?:\.(?:only|skip|todo|fixme|concurrent|serial|fails|failing))*\(${TITLE}`,
after(String.raw`(?<![.\w])(?:it|test)(?:\.\w+)?\.(?:each|for|skipIf|runIf)\b`,String.raw`[)"]\(${TITLE}`)],python:[String.raw`\bdef (test\w*)`],go:[String.raw`^func (?:\([^)\n]{1,80}\) )?((?:Test(?!Main\b)|Fuzz)\w*)`,
String.raw`\b[FXP]?It\(${TITLE}`],rust:[after(String.raw`#\[(?:\w+::)?(?:test|rstest)\b`,String.raw`\bfn (\w+)`)],ruby:[String.raw`^[ \t]{0,80}(?:[xf]?(?:it|specify|scenario)|test|should)[ (]${TITLE}`,
String.raw`\bdef (test_\w+)`],java:[after(String.raw`@(?:Parameterized|Repeated)?Test\b`,METHOD)],php:[String.raw`\bfunction (test\w+)`,after(String.raw`#\[Test\]`,
String.raw`\bfunction (\w+)`),String.raw`^[ \t]{0,80}(?:it|test)\(${TITLE}`],csharp:[after(String.raw`\[(?:Fact|Theory|Test|TestCase|(?:Data)?TestMethod)\b`,METHOD)],
kotlin:[after(String.raw`@(?:Parameterized)?Test\b`,String.raw`\bfun (\w+|\x60[^\x60\n]+\x60)`),String.raw`(?<![.\w])x?(?:test|it|should)\(${TITLE}`],swift:[after(
String.raw`@Test\b`,String.raw`\bfunc (\w+)`),String.raw`\bfunc (test\w+)`,String.raw`(?<![.\w])[xf]?it\(${TITLE}`]},ASSERTION=/\b(?:(?:debug_)?assert\w*|Assert\w*|XCTAssert\w*|refute\w*|[eE]xpect(?:TypeOf|Exception\w*)?(?=[ (<.])|is_expected|require(?=\.[A-Z])|verify(?=[( ])|pytest\.(?:raises|warns)|[Ss]hould(?:[A-Z]\w*|_not)?(?=[ (.])|must_\w+|t\.(?:Error|Fatal)f?(?=\()|t\.(?:is|not|ok|true|false|same|equal|deepEqual|strictSame|throws\w*)(?=\())/g,
assertionsOn=line=>line.slice(0,2e3).match(ASSERTION)??[],MAX_TEST_LINES=2e3;function endOf(lines,first,opening){const indent=Math.min((0,$module2._j)(lines[first]??
""),(0,$module2._j)(lines[opening]??"")),last=Math.min(lines.length,first+MAX_TEST_LINES);for(let at=first+1;at<last;at++){const line=lines[at]??"";if((0,$module2.
_j)(line)>=0&&(0,$module2._j)(line)<=indent&&!/^\s*[{)"]/.test(line))return at}return last}function declarationsIn({language,text,code}){if(!language)return[];const lineOf=(0,$module3.
z)(text);return[...code.matchAll(new RegExp(DECLARATIONS[language].join("|"),"gm"))].map(match=>{const end=match.index+match[0].length;return{name:text.slice(end-
(match.slice(1).find(Boolean)?.length??0),end).replace(/^["'`]|["'`]$/g,""),line:lineOf(end-1),opening:lineOf(match.index)}})}function testsIn(file){const{path,
language,text,code}=file;if(!language||language!=="rust"&&!(0,$module0.Nu)(path))return[];const[lines,codeLines]=[(0,$module4.uz)(text),(0,$module4.uz)(code)];return declarationsIn(
file).map(({name,line,opening},index,all)=>{const next=Math.max(line,(all[index+1]?.opening??1/0)-1),span=codeLines.slice(line-1,Math.min(next,endOf(codeLines,line-
1,opening-1))),textAt=offset=>(lines[line-1+offset]??"").slice(0,300).trim();return{path,language,name,line,body:span.flatMap((one,offset)=>offset>0&&/\w/.test(
one)?textAt(offset):[]),assertions:span.flatMap((one,offset)=>assertionsOn(one).map(()=>textAt(offset)))}})}const MAX_DECORATOR_LINES=200;function firstDecorator(lines,declaration){
const indent=(0,$module2._j)(lines[declaration]??"");let first=declaration;for(let at=declaration-1;at>=Math.max(0,declaration-MAX_DECORATOR_LINES);at--){const line=lines[at]??
"";if((0,$module2._j)(line)===indent&&/^\s*(?:@|#\[|\[)/.test(line))first=at;else if((0,$module2._j)(line)<0?at===first-1:(0,$module2._j)(line)<=indent&&!/^\s*[\])}]*[\])]\s*$/.
test(line))break}return first}function testCasesIn(path,text){const file=(0,$module1.Et)(path,text),lines=(0,$module4.uz)(file.code);return declarationsIn(file).
map(({name,line,opening})=>{let lastLine=endOf(lines,line-1,opening-1);const next=lines[lastLine]??"";for(/^\s*(?:\}|end\b)/.test(next)&&(0,$module2._j)(next)===
(0,$module2._j)(lines[opening-1]??"")&&lastLine++;lastLine>line&&(0,$module2._j)(lines[lastLine-1]??"")<0;)lastLine--;return{name,firstLine:firstDecorator(lines,
opening-1)+1,line,lastLine}})}})};
