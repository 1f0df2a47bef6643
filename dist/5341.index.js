"use strict";exports.id=5341,exports.ids=[5341],exports.modules={95281:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(
__webpack_exports__,{X:()=>applyPatch});function longestCommonPrefix(str1,str2){let i;for(i=0;i<str1.length&&i<str2.length;i++)if(str1[i]!=str2[i])return str1.slice(
0,i);return str1.slice(0,i)}function longestCommonSuffix(str1,str2){let i;if(!str1||!str2||str1[str1.length-1]!=str2[str2.length-1])return"";for(i=0;i<str1.length&&
i<str2.length;i++)if(str1[str1.length-(i+1)]!=str2[str2.length-(i+1)])return str1.slice(-i);return str1.slice(-i)}function replacePrefix(string,oldPrefix,newPrefix){
if(string.slice(0,oldPrefix.length)!=oldPrefix)throw Error(`string ${JSON.stringify(string)} doesn't start with prefix ${JSON.stringify(oldPrefix)}; this is a b\
ug`);return newPrefix+string.slice(oldPrefix.length)}function replaceSuffix(string,oldSuffix,newSuffix){if(!oldSuffix)return string+newSuffix;if(string.slice(-oldSuffix.
length)!=oldSuffix)throw Error(`string ${JSON.stringify(string)} doesn't end with suffix ${JSON.stringify(oldSuffix)}; this is a bug`);return string.slice(0,-oldSuffix.
length)+newSuffix}function removePrefix(string,oldPrefix){return replacePrefix(string,oldPrefix,"")}function removeSuffix(string,oldSuffix){return replaceSuffix(
string,oldSuffix,"")}function maximumOverlap(string1,string2){return string2.slice(0,overlapCount(string1,string2))}function overlapCount(a,b){let startA=0;a.length>
b.length&&(startA=a.length-b.length);let endB=b.length;a.length<b.length&&(endB=a.length);const map=Array(endB);let k=0;map[0]=0;for(let j=1;j<endB;j++){for(b[j]==
b[k]?map[j]=map[k]:map[j]=k;k>0&&b[j]!=b[k];)k=map[k];b[j]==b[k]&&k++}k=0;for(let i=startA;i<a.length;i++){for(;k>0&&a[i]!=b[k];)k=map[k];a[i]==b[k]&&k++}return k}
function hasOnlyWinLineEndings(string){return string.includes(`\r
`)&&!string.startsWith(`
`)&&!string.match(/[^\r]\n/)}function hasOnlyUnixLineEndings(string){return!string.includes(`\r
`)&&string.includes(`
`)}function segment(string,segmenter){const parts=[];for(const segmentObj of Array.from(segmenter.segment(string))){const segment2=segmentObj.segment;parts.length&&
/\s/.test(parts[parts.length-1])&&/\s/.test(segment2)?parts[parts.length-1]+=segment2:parts.push(segment2)}return parts}function trailingWs(string,segmenter){if(segmenter)
return leadingAndTrailingWs(string,segmenter)[1];let i;for(i=string.length-1;i>=0&&string[i].match(/\s/);i--);return string.substring(i+1)}function leadingWs(string,segmenter){
if(segmenter)return leadingAndTrailingWs(string,segmenter)[0];const match=string.match(/^\s*/);return match?match[0]:""}function leadingAndTrailingWs(string,segmenter){
if(!segmenter)return[leadingWs(string),trailingWs(string)];if(segmenter.resolvedOptions().granularity!="word")throw new Error('The segmenter passed must have a \
granularity of "word"');const segments=segment(string,segmenter),firstSeg=segments[0],lastSeg=segments[segments.length-1],head=/\s/.test(firstSeg)?firstSeg:"",tail=/\s/.
test(lastSeg)?lastSeg:"";return[head,tail]}function unixToWin(patch){return Array.isArray(patch)?patch.map(p=>unixToWin(p)):{...patch,hunks:patch.hunks.map(hunk=>({
...hunk,lines:hunk.lines.map((line,i)=>{var _a;return line.startsWith("\\")||line.endsWith("\r")||!((_a=hunk.lines[i+1])===null||_a===void 0)&&_a.startsWith("\\")?
line:line+"\r"})}))}}function winToUnix(patch){return Array.isArray(patch)?patch.map(p=>winToUnix(p)):{...patch,hunks:patch.hunks.map(hunk=>({...hunk,lines:hunk.
lines.map((line,i)=>{var _a;return line.endsWith("\r")&&!(!((_a=hunk.lines[i+1])===null||_a===void 0)&&_a.startsWith("\\"))?line.substring(0,line.length-1):line})}))}}
function isUnix(patch){return Array.isArray(patch)||(patch=[patch]),!patch.some(index=>index.hunks.some(hunk=>hunk.lines.some((line,i)=>{var _a;return!line.startsWith(
"\\")&&line.endsWith("\r")&&!(!((_a=hunk.lines[i+1])===null||_a===void 0)&&_a.startsWith("\\"))})))}function isWin(patch){return Array.isArray(patch)||(patch=[patch]),
patch.some(index=>index.hunks.some(hunk=>hunk.lines.some((line,i)=>{var _a;return line.endsWith("\r")&&!(!((_a=hunk.lines[i+1])===null||_a===void 0)&&_a.startsWith(
"\\"))})))&&patch.every(index=>index.hunks.every(hunk=>hunk.lines.every((line,i)=>{var _a;return line.startsWith("\\")||line.endsWith("\r")||((_a=hunk.lines[i+1])===
null||_a===void 0?void 0:_a.startsWith("\\"))})))}function parse_parsePatch(uniDiff){const diffstr=uniDiff.split(/\n/),list=[];diffstr[diffstr.length-1]==""&&diffstr.
pop();const isWindowsPatch=diffstr.length>0&&diffstr.every(line=>line.endsWith("\r"));let i=0;function isGitDiffHeader(line){return/^diff --git /.test(line)}function isDiffHeader(line){
return isGitDiffHeader(line)||/^Index:\s/.test(line)||/^diff(?: -r \w+)+\s/.test(line)}function isFileHeader(line){return/^(---|\+\+\+)\s/.test(line)}function isHunkHeader(line){
return/^@@\s/.test(line)}function isEmailSignatureSeparator(line){return line==="-- "}function parseIndex(){var _a;const index={};index.hunks=[],list.push(index);
let seenDiffHeader=!1;for(;i<diffstr.length;){const line=diffstr[i];if(isFileHeader(line)||isHunkHeader(line))break;if(isGitDiffHeader(line)){if(seenDiffHeader)
return;seenDiffHeader=!0,index.isGit=!0;const paths=parseGitDiffHeader(line);for(paths&&(index.oldFileName=paths.oldFileName,index.newFileName=paths.newFileName),
i++;i<diffstr.length;){const extLine=diffstr[i];if(isFileHeader(extLine)||isHunkHeader(extLine)||isDiffHeader(extLine))break;const renameFromMatch=/^rename from (.*)/.
exec(extLine);renameFromMatch&&(index.oldFileName="a/"+unquoteIfQuoted(renameFromMatch[1]),index.isRename=!0);const renameToMatch=/^rename to (.*)/.exec(extLine);
renameToMatch&&(index.newFileName="b/"+unquoteIfQuoted(renameToMatch[1]),index.isRename=!0);const copyFromMatch=/^copy from (.*)/.exec(extLine);copyFromMatch&&(index.
oldFileName="a/"+unquoteIfQuoted(copyFromMatch[1]),index.isCopy=!0);const copyToMatch=/^copy to (.*)/.exec(extLine);copyToMatch&&(index.newFileName="b/"+unquoteIfQuoted(
copyToMatch[1]),index.isCopy=!0);const newFileModeMatch=/^new file mode (\d+)/.exec(extLine);newFileModeMatch&&(index.isCreate=!0,index.newMode=newFileModeMatch[1]);
const deletedFileModeMatch=/^deleted file mode (\d+)/.exec(extLine);deletedFileModeMatch&&(index.isDelete=!0,index.oldMode=deletedFileModeMatch[1]);const oldModeMatch=/^old mode (\d+)/.
exec(extLine);oldModeMatch&&(index.oldMode=oldModeMatch[1]);const newModeMatch=/^new mode (\d+)/.exec(extLine);newModeMatch&&(index.newMode=newModeMatch[1]),/^Binary files /.
test(extLine)&&(index.isBinary=!0),i++}continue}else if(isDiffHeader(line)){if(seenDiffHeader)return;seenDiffHeader=!0;const headerMatch=/^(?:Index:|diff(?: -r \w+)+)\s+/.
exec(line);headerMatch&&(index.index=unquoteIfQuoted(line.substring(headerMatch[0].length).trim()))}i++}if(parseFileHeader(index),parseFileHeader(index),index.oldFileName===
void 0!=(index.newFileName===void 0))throw new Error("Missing "+(index.oldFileName!==void 0?'"+++ ..."':'"--- ..."')+" file header for "+((_a=index.oldFileName)!==
null&&_a!==void 0?_a:index.newFileName));for(;i<diffstr.length;){const line=diffstr[i];if(isDiffHeader(line)||isFileHeader(line)||/^===================================================================/.
test(line))break;isHunkHeader(line)?index.hunks.push(parseHunk()):i++}}function parseGitDiffHeader(line){const rest=line.substring(11);if(rest.startsWith('"')){
const oldPath=parseQuotedFileName(rest);if(oldPath===null)return null;const afterOld=rest.substring(oldPath.rawLength+1);let newFileName;if(afterOld.startsWith(
'"')){const newPath=parseQuotedFileName(afterOld);if(newPath===null)return null;newFileName=newPath.fileName}else newFileName=afterOld;return{oldFileName:oldPath.
fileName,newFileName}}const quoteIdx=rest.indexOf('"');if(quoteIdx>0){const oldFileName=rest.substring(0,quoteIdx-1),newPath=parseQuotedFileName(rest.substring(
quoteIdx));return newPath===null?null:{oldFileName,newFileName:newPath.fileName}}if(rest.startsWith("a/")){const splits=[];let idx=0;for(;idx=rest.indexOf(" b/",
idx+1),idx!==-1;)splits.push(idx);if(splits.length>0){const mid=splits[Math.floor(splits.length/2)];return{oldFileName:rest.substring(0,mid),newFileName:rest.substring(
mid+1)}}}return null}function unquoteIfQuoted(s){if(s.startsWith('"')){const parsed=parseQuotedFileName(s);if(parsed)return parsed.fileName}return s}function parseQuotedFileName(s){
if(!s.startsWith('"'))return null;let result="",j=1;for(;j<s.length;){if(s[j]==='"')return{fileName:result,rawLength:j+1};if(s[j]==="\\"&&j+1<s.length)switch(j++,
s[j]){case"a":result+="\x07";break;case"b":result+="\b";break;case"f":result+="\f";break;case"n":result+=`
`;break;case"r":result+="\r";break;case"t":result+="	";break;case"v":result+="\v";break;case"\\":result+="\\";break;case'"':result+='"';break;case"0":case"1":case"\
2":case"3":case"4":case"5":case"6":case"7":{if(j+2>=s.length||s[j+1]<"0"||s[j+1]>"7"||s[j+2]<"0"||s[j+2]>"7")return null;const bytes=[parseInt(s.substring(j,j+3),
8)];for(j+=3;s[j]==="\\"&&s[j+1]>="0"&&s[j+1]<="7";){if(j+3>=s.length||s[j+2]<"0"||s[j+2]>"7"||s[j+3]<"0"||s[j+3]>"7")return null;bytes.push(parseInt(s.substring(
j+1,j+4),8)),j+=4}result+=new TextDecoder("utf-8",{ignoreBOM:!0}).decode(new Uint8Array(bytes));continue}default:return null}else result+=s[j];j++}return null}function parseFileHeader(index){
const fileHeaderMatch=/^(---|\+\+\+)\s+/.exec(diffstr[i]);if(fileHeaderMatch){const prefix=fileHeaderMatch[1],data=diffstr[i].substring(3).trim().split("	",2),header=(data[1]||
"").trim();let fileName=data[0];fileName.startsWith('"')?fileName=unquoteIfQuoted(fileName):fileName=fileName.replace(/\\\\/g,"\\"),prefix==="---"?(index.oldFileName=
fileName,index.oldHeader=header):(index.newFileName=fileName,index.newHeader=header),i++}}function parseHunk(){var _a;const chunkHeaderIndex=i,chunkHeaderLine=diffstr[i++],
chunkHeader=chunkHeaderLine.split(/@@ -(\d+)(?:,(\d+))? \+(\d+)(?:,(\d+))? @@/),hunk={oldStart:+chunkHeader[1],oldLines:typeof chunkHeader[2]>"u"?1:+chunkHeader[2],
newStart:+chunkHeader[3],newLines:typeof chunkHeader[4]>"u"?1:+chunkHeader[4],lines:[]};hunk.oldLines===0&&(hunk.oldStart+=1),hunk.newLines===0&&(hunk.newStart+=
1);let addCount=0,removeCount=0;for(;i<diffstr.length&&(removeCount<hunk.oldLines||addCount<hunk.newLines||!((_a=diffstr[i])===null||_a===void 0)&&_a.startsWith(
"\\"));i++){const operation=diffstr[i]===""||isWindowsPatch&&diffstr[i]==="\r"?" ":diffstr[i][0];if(operation==="+"||operation==="-"||operation===" "||operation===
"\\")hunk.lines.push(diffstr[i]),operation==="+"?addCount++:operation==="-"?removeCount++:operation===" "&&(addCount++,removeCount++);else throw new Error(`Hunk\
 at line ${chunkHeaderIndex+1} contained invalid line ${diffstr[i]}`)}if(!addCount&&hunk.newLines===1&&(hunk.newLines=0),!removeCount&&hunk.oldLines===1&&(hunk.
oldLines=0),addCount!==hunk.newLines)throw new Error(`New line count did not match for hunk at line ${chunkHeaderIndex+1}; expected ${hunk.newLines} but got ${addCount}`);
if(removeCount!==hunk.oldLines)throw new Error(`Old line count did not match for hunk at line ${chunkHeaderIndex+1}; expected ${hunk.oldLines} but got ${removeCount}`);
if(i<diffstr.length&&diffstr[i]&&/^[+ -]/.test(diffstr[i])&&!isFileHeader(diffstr[i])&&!isEmailSignatureSeparator(diffstr[i]))throw new Error("Hunk at line "+(chunkHeaderIndex+
1)+" has more lines than expected (expected "+hunk.oldLines+" old lines and "+hunk.newLines+" new lines)");return hunk}for(;i<diffstr.length;)parseIndex();return list}
function*distance_iterator(start,minLine,maxLine){if(!(minLine>maxLine)){start<minLine&&(start=minLine),start>maxLine&&(start=maxLine),yield start;for(let distance=1;start-
distance>=minLine||start+distance<=maxLine;distance++)start+distance<=maxLine&&(yield start+distance),start-distance>=minLine&&(yield start-distance)}}function applyPatch(source,patch,options={}){
let patches;if(typeof patch=="string"?patches=parse_parsePatch(patch):Array.isArray(patch)?patches=patch:patches=[patch],patches.length>1)throw new Error("apply\
Patch only works with a single input.");return patches.length==0&&(patches=[{oldFileName:void 0,newFileName:void 0,oldHeader:void 0,newHeader:void 0,hunks:[]}]),
applyStructuredPatch(source,patches[0],options)}function applyStructuredPatch(source,patch,options={}){(options.autoConvertLineEndings||options.autoConvertLineEndings==
null)&&(hasOnlyWinLineEndings(source)&&isUnix(patch)?patch=unixToWin(patch):hasOnlyUnixLineEndings(source)&&isWin(patch)&&(patch=winToUnix(patch)));const lines=source.
split(`
`),hunks=patch.hunks,compareLine=options.compareLine||((lineNumber,line,operation,patchContent)=>line===patchContent),fuzzFactor=options.fuzzFactor||0;let minLine=0;
if(fuzzFactor<0||!Number.isInteger(fuzzFactor))throw new Error("fuzzFactor must be a non-negative integer");if(!hunks.length)return source;let prevLine="",newNoNlAtEof=!1,
oldNoNlAtEof=!1;for(let i=0;i<hunks[hunks.length-1].lines.length;i++){const line=hunks[hunks.length-1].lines[i];line[0]=="\\"&&(prevLine[0]=="+"?newNoNlAtEof=!0:
(prevLine[0]=="-"||(newNoNlAtEof=!0),oldNoNlAtEof=!0)),prevLine=line}const sourceHadNlAtEof=lines[lines.length-1]=="";if(!fuzzFactor&&(oldNoNlAtEof&&sourceHadNlAtEof||
!oldNoNlAtEof&&newNoNlAtEof&&!sourceHadNlAtEof))return!1;sourceHadNlAtEof&&lines.pop();const addNewlineAtEofAfterFinishingHunks=oldNoNlAtEof&&!newNoNlAtEof||sourceHadNlAtEof&&
oldNoNlAtEof==newNoNlAtEof;let failedHunkMatches;function applyHunk(hunkLines,toPos,maxErrors,hunkLinesI=0,lastContextLineMatched=!0,patchedLines=[],patchedLinesLength=0){
const stateKey=`${toPos},${hunkLinesI},${lastContextLineMatched}`,failureMaxErrors=failedHunkMatches.get(stateKey);if(failureMaxErrors!==void 0&&failureMaxErrors>=
maxErrors)return null;const result=_applyHunk(hunkLines,toPos,maxErrors,hunkLinesI,lastContextLineMatched,patchedLines,patchedLinesLength);return result||failedHunkMatches.
set(stateKey,maxErrors),result}function _applyHunk(hunkLines,toPos,maxErrors,hunkLinesI,lastContextLineMatched,patchedLines,patchedLinesLength){var _a;let nConsecutiveOldContextLines=0,
nextContextLineMustMatch=!1;for(;hunkLinesI<hunkLines.length;hunkLinesI++){const hunkLine=hunkLines[hunkLinesI],isUnprefixedBlankLine=hunkLine===""||hunkLine===
"\r",operation=isUnprefixedBlankLine?" ":hunkLine[0],content=isUnprefixedBlankLine?hunkLine:hunkLine.substr(1),sourceLine=lines[toPos];if(operation==="-")if(sourceLine!==
void 0&&compareLine(toPos+1,sourceLine,operation,content))toPos++,nConsecutiveOldContextLines=0;else return!maxErrors||sourceLine===void 0?null:(patchedLines[patchedLinesLength]=
sourceLine,applyHunk(hunkLines,toPos+1,maxErrors-1,hunkLinesI,!1,patchedLines,patchedLinesLength+1));if(operation==="+"){if(!lastContextLineMatched)return null;
patchedLines[patchedLinesLength]=content,patchedLinesLength++,nConsecutiveOldContextLines=0,nextContextLineMustMatch=!0}if(operation===" ")if(nConsecutiveOldContextLines++,
patchedLines[patchedLinesLength]=sourceLine,sourceLine!==void 0&&compareLine(toPos+1,sourceLine,operation,content)){if(!fuzzFactor&&((_a=hunkLines[hunkLinesI+1])===
null||_a===void 0?void 0:_a[0])==="\\"&&toPos!==lines.length-1)return null;patchedLinesLength++,lastContextLineMatched=!0,nextContextLineMustMatch=!1,toPos++}else
return nextContextLineMustMatch||!maxErrors?null:sourceLine!==void 0&&(applyHunk(hunkLines,toPos+1,maxErrors-1,hunkLinesI+1,!1,patchedLines,patchedLinesLength+1)||
applyHunk(hunkLines,toPos+1,maxErrors-1,hunkLinesI,!1,patchedLines,patchedLinesLength+1))||applyHunk(hunkLines,toPos,maxErrors-1,hunkLinesI+1,!1,patchedLines,patchedLinesLength)}
return patchedLinesLength-=nConsecutiveOldContextLines,toPos-=nConsecutiveOldContextLines,patchedLines.length=patchedLinesLength,{patchedLines,oldLineLastI:toPos-
1}}const resultLines=[];let prevHunkOffset=0;for(let i=0;i<hunks.length;i++){const hunk=hunks[i];failedHunkMatches=new Map;let hunkResult;const maxLine=lines.length-
hunk.oldLines+fuzzFactor;let toPos;for(let maxErrors=0;maxErrors<=fuzzFactor;maxErrors++){let fitStart=hunk.oldStart+prevHunkOffset-1;fitStart=Math.min(fitStart,
lines.length-hunk.oldLines);for(toPos of distance_iterator(fitStart,minLine,maxLine))if(hunkResult=applyHunk(hunk.lines,toPos,maxErrors),hunkResult)break;if(hunkResult)
break}if(!hunkResult)return!1;for(let i2=minLine;i2<toPos;i2++)resultLines.push(lines[i2]);for(let i2=0;i2<hunkResult.patchedLines.length;i2++){const line=hunkResult.
patchedLines[i2];resultLines.push(line)}minLine=hunkResult.oldLineLastI+1,prevHunkOffset=toPos+1-hunk.oldStart}for(let i=minLine;i<lines.length;i++)resultLines.
push(lines[i]);return addNewlineAtEofAfterFinishingHunks&&resultLines.push(""),resultLines.join(`
`)}function applyPatches(uniDiff,options){const spDiff=typeof uniDiff=="string"?parsePatch(uniDiff):uniDiff;let currentIndex=0;function process(){for(;;){if(currentIndex>=
spDiff.length)return options.complete();const index=spDiff[currentIndex++];let synchronous=!0,completedSynchronously=!1;if(options.loadFile(index,function(err,data){
if(err)return options.complete(err);const updatedContent=applyPatch(data,index,options);options.patched(index,updatedContent,function(err2){if(err2)return options.
complete(err2);synchronous?completedSynchronously=!0:process()})}),!completedSynchronously){synchronous=!1;return}}}process()}}),85725:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{jr:()=>FILE_HEADERS_ONLY,ss:()=>createTwoFilesPatch});var base=__webpack_require__(86311);class LineDiff extends base.
A{constructor(){super(...arguments),this.tokenize=tokenize}normalizeToken(token,options){return token=super.normalizeToken(token,options),options.ignoreWhitespace?
(!options.newlineIsToken||!token.includes(`
`))&&(token=token.trim()):options.ignoreNewlineAtEof&&!options.newlineIsToken&&token.endsWith(`
`)&&(token=token.slice(0,-1)),token}}const lineDiff=new LineDiff;function diffLines(oldStr,newStr,options){return lineDiff.diff(oldStr,newStr,options)}function diffTrimmedLines(oldStr,newStr,options){
return options=generateOptions(options,{ignoreWhitespace:!0}),lineDiff.diff(oldStr,newStr,options)}function tokenize(value,options){if(options.stripTrailingCr&&
(value=value.replace(/\r\n/g,`
`)),options.newlineIsToken){const tokens=value.split(/(\n|\r\n)/);return tokens[tokens.length-1]||tokens.pop(),tokens}return value.match(/.*?\n|.+$/gs)||[]}function needsQuoting(s){
if(s.startsWith(" ")||s.endsWith(" "))return!0;for(let i=0;i<s.length;i++)if(s[i]<" "||s[i]>"~"||s[i]==='"'||s[i]==="\\")return!0;return!1}function quoteFileNameIfNeeded(s){
if(!needsQuoting(s))return s;let result='"';const bytes=new TextEncoder().encode(s);let i=0;for(;i<bytes.length;){const b=bytes[i];b===7?result+="\\a":b===8?result+=
"\\b":b===9?result+="\\t":b===10?result+="\\n":b===11?result+="\\v":b===12?result+="\\f":b===13?result+="\\r":b===34?result+='\\"':b===92?result+="\\\\":b>=32&&
b<=126?result+=String.fromCharCode(b):result+="\\"+b.toString(8).padStart(3,"0"),i++}return result+='"',result}const INCLUDE_HEADERS={includeIndex:!0,includeUnderline:!0,
includeFileHeaders:!0},FILE_HEADERS_ONLY={includeIndex:!1,includeUnderline:!1,includeFileHeaders:!0},OMIT_HEADERS={includeIndex:!1,includeUnderline:!1,includeFileHeaders:!1};
function structuredPatch(oldFileName,newFileName,oldStr,newStr,oldHeader,newHeader,options){let optionsObj;options?typeof options=="function"?optionsObj={callback:options}:
optionsObj=options:optionsObj={};const{context=4}=optionsObj;if(optionsObj.newlineIsToken)throw new Error("newlineIsToken may not be used with patch-generation \
functions, only with diffing functions");if(optionsObj.callback){const{callback}=optionsObj;diffLines(oldStr,newStr,{...optionsObj,callback:diff=>{const patch=diffLinesResultToPatch(
diff);callback(patch)}})}else return diffLinesResultToPatch(diffLines(oldStr,newStr,optionsObj));function diffLinesResultToPatch(diff){if(!diff)return;diff.push(
{value:"",lines:[]});function contextLines(lines){return lines.map(function(entry){return" "+entry})}const hunks=[];let oldRangeStart=0,newRangeStart=0,curRange=[],
oldLine=1,newLine=1;for(let i=0;i<diff.length;i++){const current=diff[i],lines=current.lines||splitLines(current.value);if(current.lines=lines,current.added||current.
removed){if(!oldRangeStart){const prev=diff[i-1];oldRangeStart=oldLine,newRangeStart=newLine,prev&&(curRange=context>0?contextLines(prev.lines.slice(-context)):
[],oldRangeStart-=curRange.length,newRangeStart-=curRange.length)}for(const line of lines)curRange.push((current.added?"+":"-")+line);current.added?newLine+=lines.
length:oldLine+=lines.length}else{if(oldRangeStart)if(lines.length<=context*2&&i<diff.length-2)for(const line of contextLines(lines))curRange.push(line);else{const contextSize=Math.
min(lines.length,context);for(const line of contextLines(lines.slice(0,contextSize)))curRange.push(line);const hunk={oldStart:oldRangeStart,oldLines:oldLine-oldRangeStart+
contextSize,newStart:newRangeStart,newLines:newLine-newRangeStart+contextSize,lines:curRange};hunks.push(hunk),oldRangeStart=0,newRangeStart=0,curRange=[]}oldLine+=
lines.length,newLine+=lines.length}}for(const hunk of hunks)for(let i=0;i<hunk.lines.length;i++)hunk.lines[i].endsWith(`
`)?hunk.lines[i]=hunk.lines[i].slice(0,-1):(hunk.lines.splice(i+1,0,"\\ No newline at end of file"),i++);return{oldFileName,newFileName,oldHeader,newHeader,hunks}}}
function formatPatch(patch,headerOptions){var _a,_b,_c,_d,_e,_f;if(headerOptions||(headerOptions=INCLUDE_HEADERS),Array.isArray(patch)){if(patch.length>1&&!headerOptions.
includeFileHeaders&&!patch.every(p=>p.isGit))throw new Error("Cannot omit file headers on a multi-file patch. (The result would be unparseable; how would a tool\
 trying to apply the patch know which changes are to which file?)");return patch.map(p=>formatPatch(p,headerOptions)).join(`
`)}const ret=[];if(patch.isGit){if(headerOptions=INCLUDE_HEADERS,!patch.oldFileName)throw new Error("oldFileName must be specified for Git patches");if(!patch.newFileName)
throw new Error("newFileName must be specified for Git patches");let gitOldName=patch.oldFileName,gitNewName=patch.newFileName;if(patch.isCreate&&gitOldName==="\
/dev/null"?gitOldName=gitNewName.replace(/^b\//,"a/"):patch.isDelete&&gitNewName==="/dev/null"&&(gitNewName=gitOldName.replace(/^a\//,"b/")),ret.push("diff --gi\
t "+quoteFileNameIfNeeded(gitOldName)+" "+quoteFileNameIfNeeded(gitNewName)),patch.isDelete&&ret.push("deleted file mode "+((_a=patch.oldMode)!==null&&_a!==void 0?
_a:"100644")),patch.isCreate&&ret.push("new file mode "+((_b=patch.newMode)!==null&&_b!==void 0?_b:"100644")),patch.oldMode&&patch.newMode&&!patch.isDelete&&!patch.
isCreate&&(ret.push("old mode "+patch.oldMode),ret.push("new mode "+patch.newMode)),patch.isRename&&(ret.push("rename from "+quoteFileNameIfNeeded(((_c=patch.oldFileName)!==
null&&_c!==void 0?_c:"").replace(/^a\//,""))),ret.push("rename to "+quoteFileNameIfNeeded(((_d=patch.newFileName)!==null&&_d!==void 0?_d:"").replace(/^b\//,"")))),
patch.isCopy&&(ret.push("copy from "+quoteFileNameIfNeeded(((_e=patch.oldFileName)!==null&&_e!==void 0?_e:"").replace(/^a\//,""))),ret.push("copy to "+quoteFileNameIfNeeded(
((_f=patch.newFileName)!==null&&_f!==void 0?_f:"").replace(/^b\//,"")))),patch.isBinary){const oldName=patch.isCreate?"/dev/null":patch.oldFileName,newName=patch.
isDelete?"/dev/null":patch.newFileName;ret.push("Binary files "+quoteFileNameIfNeeded(oldName)+" and "+quoteFileNameIfNeeded(newName)+" differ")}}else headerOptions.
includeIndex&&patch.oldFileName==patch.newFileName&&patch.oldFileName!==void 0&&ret.push("Index: "+quoteFileNameIfNeeded(patch.oldFileName)),headerOptions.includeUnderline&&
ret.push("===================================================================");const hasHunks=patch.hunks.length>0;headerOptions.includeFileHeaders&&patch.oldFileName!==
void 0&&patch.newFileName!==void 0&&(!patch.isGit||hasHunks)&&(ret.push("--- "+quoteFileNameIfNeeded(patch.oldFileName)+(patch.oldHeader?"	"+patch.oldHeader:"")),
ret.push("+++ "+quoteFileNameIfNeeded(patch.newFileName)+(patch.newHeader?"	"+patch.newHeader:"")));for(let i=0;i<patch.hunks.length;i++){const hunk=patch.hunks[i],
oldStart=hunk.oldLines===0?hunk.oldStart-1:hunk.oldStart,newStart=hunk.newLines===0?hunk.newStart-1:hunk.newStart;ret.push("@@ -"+oldStart+","+hunk.oldLines+" +"+
newStart+","+hunk.newLines+" @@");for(const line of hunk.lines)ret.push(line)}return ret.join(`
`)+`
`}function createTwoFilesPatch(oldFileName,newFileName,oldStr,newStr,oldHeader,newHeader,options){if(typeof options=="function"&&(options={callback:options}),options?.
callback){const{callback}=options;structuredPatch(oldFileName,newFileName,oldStr,newStr,oldHeader,newHeader,{...options,callback:patchObj=>{callback(patchObj?formatPatch(
patchObj,options.headerOptions):void 0)}})}else{const patchObj=structuredPatch(oldFileName,newFileName,oldStr,newStr,oldHeader,newHeader,options);return patchObj?
formatPatch(patchObj,options?.headerOptions):void 0}}function createPatch(fileName,oldStr,newStr,oldHeader,newHeader,options){return createTwoFilesPatch(fileName,
fileName,oldStr,newStr,oldHeader,newHeader,options)}function splitLines(text){const hasTrailingNl=text.endsWith(`
`),result=text.split(`
`).map(line=>line+`
`);return hasTrailingNl?result.pop():result.push(result.pop().slice(0,-1)),result}})};
