"use strict";exports.id=1318,exports.ids=[1318],exports.modules={61318:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(
__webpack_exports__,{E:()=>diffArrays});var $module0=__webpack_require__(86311);class ArrayDiff extends $module0.A{tokenize(value){return value.slice()}join(value){
return value}removeEmpty(value){return value}}const arrayDiff=new ArrayDiff;function diffArrays(oldArr,newArr,options){return arrayDiff.diff(oldArr,newArr,options)}}),
86311:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{A:()=>Diff});let enqueueTaskCalls=0,
lastSetTimeoutTime=0;function enqueueTask(callback){if(++enqueueTaskCalls%10==0&&Date.now()-lastSetTimeoutTime>=50){lastSetTimeoutTime=Date.now(),setTimeout(callback,
0);return}const{port1,port2}=new MessageChannel;port1.onmessage=()=>{port1.close(),callback()},port2.postMessage(void 0)}class Diff{diff(oldStr,newStr,options={}){
let callback;typeof options=="function"?(callback=options,options={}):"callback"in options&&(callback=options.callback);const oldString=this.castInput(oldStr,options),
newString=this.castInput(newStr,options),oldTokens=this.removeEmpty(this.tokenize(oldString,options)),newTokens=this.removeEmpty(this.tokenize(newString,options));
return this.diffWithOptionsObj(oldTokens,newTokens,options,callback)}diffWithOptionsObj(oldTokens,newTokens,options,callback){var _a;const done=lastComponent=>{
let components=[];for(let component=lastComponent;component;){const previous=component.previousComponent;delete component.previousComponent,components.push(component),
component=previous}components.reverse(),plan&&(components=this.expandDiscarded(components,plan,options));let value=this.buildValues(components,newTokens,oldTokens);
if(value=this.postProcess(value,options),callback){enqueueTask(function(){callback(value)});return}else return value};let editLength=1,maxEditLength=oldTokens.length+
newTokens.length;options.maxEditLength!=null&&(maxEditLength=Math.min(maxEditLength,options.maxEditLength));const maxExecutionTime=(_a=options.timeout)!==null&&
_a!==void 0?_a:1/0,abortAfterTimestamp=Date.now()+maxExecutionTime,oldNormalizedAll=oldTokens.map(token=>this.normalizeToken(token,options)),newNormalizedAll=newTokens.
map(token=>this.normalizeToken(token,options)),plan=this.buildDiscardPlan(oldTokens,newTokens,oldNormalizedAll,newNormalizedAll,options),oldNormalized=plan?plan.
discard.oldSkNorm:oldNormalizedAll,newNormalized=plan?plan.discard.newSkNorm:newNormalizedAll,newLen=newNormalized.length,oldLen=oldNormalized.length;if(plan&&(maxEditLength-=
plan.discard.discardedOld+plan.discard.discardedNew),maxEditLength<0){callback&&enqueueTask(function(){callback(void 0)});return}const initialPath={oldPos:-1,lastComponent:void 0};
let newPos=this.extractCommon(initialPath,newNormalized,oldNormalized,0,options);if(initialPath.oldPos+1>=oldLen&&newPos+1>=newLen)return done(initialPath.lastComponent);
const offset=newLen+1,bestPath=new Array(oldLen+newLen+3);bestPath[offset]=initialPath;let minDiagonalToConsider=-1/0,maxDiagonalToConsider=1/0;initialPath.oldPos+
1>=oldLen&&(maxDiagonalToConsider=-1),newPos+1>=newLen&&(minDiagonalToConsider=1);const execEditLength=()=>{for(let k=Math.max(minDiagonalToConsider,-editLength);k<=
Math.min(maxDiagonalToConsider,editLength);k+=2){let basePath;const removePath=bestPath[offset+k-1],addPath=bestPath[offset+k+1];removePath&&(bestPath[offset+k-
1]=void 0);const canAdd=addPath&&addPath.oldPos-k<newLen,canRemove=removePath&&removePath.oldPos+1<oldLen;if(!canAdd&&!canRemove){bestPath[offset+k]=void 0;continue}
if(!canRemove||canAdd&&removePath.oldPos<addPath.oldPos?basePath=this.addToPath(addPath,!0,!1,0,options):basePath=this.addToPath(removePath,!1,!0,1,options),newPos=
this.extractCommon(basePath,newNormalized,oldNormalized,k,options),basePath.oldPos+1>=oldLen&&newPos+1>=newLen)return done(basePath.lastComponent)||!0;bestPath[offset+
k]=basePath,basePath.oldPos+1>=oldLen&&(maxDiagonalToConsider=Math.min(maxDiagonalToConsider,k-1)),newPos+1>=newLen&&(minDiagonalToConsider=Math.max(minDiagonalToConsider,
k+1))}editLength++};if(callback)(function exec(){enqueueTask(function(){if(editLength>maxEditLength||Date.now()>abortAfterTimestamp)return callback(void 0);execEditLength()||
exec()})})();else for(;editLength<=maxEditLength&&Date.now()<=abortAfterTimestamp;){const ret=execEditLength();if(ret)return ret}}addToPath(path,added,removed,oldPosInc,options){
const last=path.lastComponent;return last&&!options.oneChangePerToken&&last.added===added&&last.removed===removed?{oldPos:path.oldPos+oldPosInc,lastComponent:{count:last.
count+1,added,removed,previousComponent:last.previousComponent}}:{oldPos:path.oldPos+oldPosInc,lastComponent:{count:1,added,removed,previousComponent:last}}}extractCommon(basePath,newTokens,oldTokens,k,options){
const newLen=newTokens.length,oldLen=oldTokens.length;let oldPos=basePath.oldPos,newPos=oldPos-k,commonCount=0;for(;newPos+1<newLen&&oldPos+1<oldLen&&this.equals(
oldTokens[oldPos+1],newTokens[newPos+1],options);)newPos++,oldPos++,commonCount++,options.oneChangePerToken&&(basePath.lastComponent={count:1,previousComponent:basePath.
lastComponent,added:!1,removed:!1});return commonCount&&!options.oneChangePerToken&&(basePath.lastComponent={count:commonCount,previousComponent:basePath.lastComponent,
added:!1,removed:!1}),basePath.oldPos=oldPos,newPos}equals(left,right,options){return options.comparator?options.comparator(left,right):left===right}normalizeToken(token,options){
return options.ignoreCase&&typeof token=="string"?token.toLowerCase():token}buildDiscardPlan(oldTokens,newTokens,oldNormalized,newNormalized,options){if(options.
comparator||this.equals!==Diff.prototype.equals)return;const minLen=Math.min(oldNormalized.length,newNormalized.length);let prefixLen=0;for(;prefixLen<minLen&&oldNormalized[prefixLen]===
newNormalized[prefixLen];)prefixLen++;const oldValues=new Set;for(let i=prefixLen;i<oldNormalized.length;i++)oldValues.add(oldNormalized[i]);const newValues=new Set;
for(let i=prefixLen;i<newNormalized.length;i++)newValues.add(newNormalized[i]);function buildSkeleton(norm,otherValues){const skNorm=[],skToOrig=[];for(let i=prefixLen;i<
norm.length;i++)!Number.isNaN(norm[i])&&otherValues.has(norm[i])&&(skNorm.push(norm[i]),skToOrig.push(i));return{skNorm,skToOrig}}const oldS=buildSkeleton(oldNormalized,
newValues),newS=buildSkeleton(newNormalized,oldValues);return{prefixLen,discard:{oldSkNorm:oldS.skNorm,newSkNorm:newS.skNorm,oldSkToOrig:oldS.skToOrig,newSkToOrig:newS.
skToOrig,discardedOld:oldNormalized.length-prefixLen-oldS.skNorm.length,discardedNew:newNormalized.length-prefixLen-newS.skNorm.length}}}expandDiscarded(components,plan,options){
const{prefixLen,discard}=plan,endOld=prefixLen+discard.discardedOld+discard.oldSkNorm.length,endNew=prefixLen+discard.discardedNew+discard.newSkNorm.length,out=[];
function emit(count,added,removed){if(options.oneChangePerToken)for(let i=0;i<count;i++)out.push({added,removed,count:1});else count&&out.push({added,removed,count})}
emit(prefixLen,!1,!1);let skOld=0,skNew=0,oldGapStart=prefixLen,newGapStart=prefixLen;for(const component of components)if(component.added)skNew+=component.count;else if(component.
removed)skOld+=component.count;else{let equalCount=0;for(let i=0;i<component.count;i++){const oldGapEnd=discard.oldSkToOrig[skOld++],newGapEnd=discard.newSkToOrig[skNew++];
(oldGapEnd!==oldGapStart||newGapEnd!==newGapStart)&&(emit(equalCount,!1,!1),equalCount=0,emit(oldGapEnd-oldGapStart,!1,!0),emit(newGapEnd-newGapStart,!0,!1)),equalCount++,
oldGapStart=oldGapEnd+1,newGapStart=newGapEnd+1}emit(equalCount,!1,!1)}return emit(endOld-oldGapStart,!1,!0),emit(endNew-newGapStart,!0,!1),out}removeEmpty(array){
const ret=[];for(let i=0;i<array.length;i++)array[i]&&ret.push(array[i]);return ret}castInput(value,options){return value}tokenize(value,options){return Array.from(
value)}join(chars){return chars.join("")}postProcess(changeObjects,options){return changeObjects}get useLongestToken(){return!1}buildValues(components,newTokens,oldTokens){
const componentLen=components.length;let componentPos=0,newPos=0,oldPos=0;for(;componentPos<componentLen;componentPos++){const component=components[componentPos];
if(component.removed)component.value=this.join(oldTokens.slice(oldPos,oldPos+component.count)),oldPos+=component.count;else{if(!component.added&&this.useLongestToken){
let value=newTokens.slice(newPos,newPos+component.count);value=value.map(function(value2,i){const oldValue=oldTokens[oldPos+i];return oldValue.length>value2.length?
oldValue:value2}),component.value=this.join(value)}else component.value=this.join(newTokens.slice(newPos,newPos+component.count));newPos+=component.count,component.
added||(oldPos+=component.count)}}return components}}})};
