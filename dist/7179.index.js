"use strict";exports.id=7179,exports.ids=[7179],exports.modules={77179:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.r(__webpack_exports__),
__webpack_require__.d(__webpack_exports__,{judgeEmptyRun:()=>judgeEmptyRun});var $module0=__webpack_require__(87955),$module1=__webpack_require__(94994),$module2=__webpack_require__(
39775),$module7=__webpack_require__(87173),$module3=__webpack_require__(46513),$module8=__webpack_require__(42002),$module6=__webpack_require__(21953),$module4=__webpack_require__(
49295),$module5=__webpack_require__(46423);const MANIFEST=/^(package\.json|pyproject\.toml|setup\.cfg|Cargo\.toml|pom\.xml|build\.gradle(\.kts)?|Rakefile)$/;async function mayHideTests({
change,repository},task){const isConfig=await(0,$module0.p)((0,$module6.UW)(repository,task).flatMap(({language})=>language??[])),folders=[task.folder,...task.projects.
map(({path})=>path)],own=change.files.map(({path,oldPath=path})=>oldPath).filter(path=>folders.some(folder=>(0,$module3.FK)(path,folder)));if(own.some(path=>/test|spec/i.
test(path)||MANIFEST.test((0,$module3.Vb)(path))||isConfig(path)))return!0;for(const path of own)if(path.endsWith(".rs")&&/\btests?\b|```/.test(await change.base?.
text(path)??""))return!0;return!1}async function fileWithNewTests({change,plan,repository},task){const projects=(0,$module6.UW)(repository,task),hasOtherRunner=plan.
tasks.some(other=>other.check==="tests"&&other.id!==task.id&&(other.projects.length===0||(0,$module6.UW)(repository,other).some(one=>projects.includes(one)))),isOwn=path=>repository.
graph.ownersOf(path).some(one=>projects.includes(one)&&one.language?.extensions.includes((0,$module3.je)(path))),countIn=(path,text="")=>(0,$module2.fr)(path,text).
length;for(const{path,oldPath}of hasOtherRunner?[]:change.files.filter($module7.W)){if(!isOwn(path)||!((0,$module1.Nu)(path)||path.endsWith(".rs"))||/fixture|testdata/i.
test(path))continue;const[before,after]=await Promise.all([oldPath&&change.base?.text(oldPath),change.head.text(path)]);if(countIn(path,after)>countIn(path,before))
return path}}async function judgeEmptyRun(context,task,tried){const skip=(0,$module4.Bg)(task,tried,[],0);if(!context.change.base)return skip;const onBase=()=>(0,$module5.
VG)(context,task,{side:"base"});if(await mayHideTests(context,task)&&(0,$module8.B1)(await onBase())>0){const where=task.folder==="."?"":` in ${task.folder}`,message=`\
Tests check removed: on the base ${task.name} runs tests${where}, and this change leaves it none.`,finding={...(0,$module4.hD)(task,{rule:"check-removed",message}),
source:"vetgate",advice:"Restore the tests, or have the removal waived."};return{...skip,outcome:{type:"incomplete",reason:message},findings:[finding]}}const added=tried.
tests?.skipped?void 0:await fileWithNewTests(context,task),reason=`The change adds tests in ${added}, and ${task.name} finds none. Check their names, and its se\
ttings.`;return added?(0,$module4.Bg)(task,{...tried,outcome:(0,$module8.$x)(reason)},[],0):skip}}),84131:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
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
middle}return low}}}),39775:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{Hb:()=>assertionsOn,
fr:()=>testCasesIn,pu:()=>testsIn});var $module4=__webpack_require__(73631),$module0=__webpack_require__(94994),$module2=__webpack_require__(84131),$module1=__webpack_require__(
41896),$module3=__webpack_require__(93003);const TITLE=String.raw`\s{0,80}("[^"]{0,500}")`,after=(marker,name)=>`${marker}[^]{0,1500}?${name}`,METHOD=String.raw`\b(?:void|Task|ValueTask) (\w+)(?=[(<])`,
DECLARATIONS={javascript:[String.raw`(?<![.\w])(?:[xf]?it|x?test|specify|Deno\.test|t\.test)(?:\.(?:only|skip|todo|fixme|concurrent|serial|fails|failing))*\(${TITLE}`,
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
