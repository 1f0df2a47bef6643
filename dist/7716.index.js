exports.id=7716,exports.ids=[7716],exports.modules={37716:((module,__unused_webpack_exports,__webpack_require__)=>{module.exports=(function(modules){var installedModules={};
function __nested_webpack_require_187__(moduleId){if(installedModules[moduleId])return installedModules[moduleId].exports;var module2=installedModules[moduleId]=
{i:moduleId,l:!1,exports:{}};return modules[moduleId].call(module2.exports,module2,module2.exports,__nested_webpack_require_187__),module2.l=!0,module2.exports}
return __nested_webpack_require_187__.m=modules,__nested_webpack_require_187__.c=installedModules,__nested_webpack_require_187__.i=function(value){return value},
__nested_webpack_require_187__.d=function(exports2,name,getter){__nested_webpack_require_187__.o(exports2,name)||Object.defineProperty(exports2,name,{configurable:!1,
enumerable:!0,get:getter})},__nested_webpack_require_187__.n=function(module2){var getter=module2&&module2.__esModule?function(){return module2.default}:function(){
return module2};return __nested_webpack_require_187__.d(getter,"a",getter),getter},__nested_webpack_require_187__.o=function(object,property){return Object.prototype.
hasOwnProperty.call(object,property)},__nested_webpack_require_187__.p="",__nested_webpack_require_187__(__nested_webpack_require_187__.s=14)})([(function(module2,exports2){
module2.exports=__webpack_require__(16928)}),(function(module2,exports2,__nested_webpack_require_2716__){"use strict";exports2.__esModule=!0;var _promise=__nested_webpack_require_2716__(
173),_promise2=_interopRequireDefault(_promise);function _interopRequireDefault(obj){return obj&&obj.__esModule?obj:{default:obj}}exports2.default=function(fn){
return function(){var gen=fn.apply(this,arguments);return new _promise2.default(function(resolve,reject){function step(key,arg){try{var info=gen[key](arg),value=info.
value}catch(error){reject(error);return}if(info.done)resolve(value);else return _promise2.default.resolve(value).then(function(value2){step("next",value2)},function(err){
step("throw",err)})}return step("next")})}}}),(function(module2,exports2){module2.exports=__webpack_require__(39023)}),(function(module2,exports2){module2.exports=
__webpack_require__(79896)}),(function(module2,exports2,__webpack_require__2){"use strict";Object.defineProperty(exports2,"__esModule",{value:!0});class MessageError extends Error{constructor(msg,code){
super(msg),this.code=code}}exports2.MessageError=MessageError;class ProcessSpawnError extends MessageError{constructor(msg,code,process2){super(msg,code),this.process=
process2}}exports2.ProcessSpawnError=ProcessSpawnError;class SecurityError extends MessageError{}exports2.SecurityError=SecurityError;class ProcessTermError extends MessageError{}
exports2.ProcessTermError=ProcessTermError;class ResponseError extends Error{constructor(msg,responseCode){super(msg),this.responseCode=responseCode}}exports2.ResponseError=
ResponseError}),(function(module2,exports2,__nested_webpack_require_4709__){"use strict";Object.defineProperty(exports2,"__esModule",{value:!0}),exports2.getFirstSuitableFolder=
exports2.readFirstAvailableStream=exports2.makeTempDir=exports2.hardlinksWork=exports2.writeFilePreservingEol=exports2.getFileSizeOnDisk=exports2.walk=exports2.
symlink=exports2.find=exports2.readJsonAndFile=exports2.readJson=exports2.readFileAny=exports2.hardlinkBulk=exports2.copyBulk=exports2.unlink=exports2.glob=exports2.
link=exports2.chmod=exports2.lstat=exports2.exists=exports2.mkdirp=exports2.stat=exports2.access=exports2.rename=exports2.readdir=exports2.realpath=exports2.readlink=
exports2.writeFile=exports2.open=exports2.readFileBuffer=exports2.lockQueue=exports2.constants=void 0;var _asyncToGenerator2;function _load_asyncToGenerator(){return _asyncToGenerator2=
_interopRequireDefault(__nested_webpack_require_4709__(1))}let buildActionsForCopy=(()=>{var _ref=(0,(_asyncToGenerator2||_load_asyncToGenerator()).default)(function*(queue,events,possibleExtraneous,reporter){
let build=(()=>{var _ref5=(0,(_asyncToGenerator2||_load_asyncToGenerator()).default)(function*(data){const src=data.src,dest=data.dest,type=data.type,onFresh=data.
onFresh||noop,onDone=data.onDone||noop;if(files.has(dest.toLowerCase())?reporter.verbose(`The case-insensitive file ${dest} shouldn't be copied twice in one bul\
k copy`):files.add(dest.toLowerCase()),type==="symlink"){yield mkdirp((_path||_load_path()).default.dirname(dest)),onFresh(),actions.symlink.push({dest,linkname:src}),
onDone();return}if(events.ignoreBasenames.indexOf((_path||_load_path()).default.basename(src))>=0)return;const srcStat=yield lstat(src);let srcFiles;srcStat.isDirectory()&&
(srcFiles=yield readdir(src));let destStat;try{destStat=yield lstat(dest)}catch(e){if(e.code!=="ENOENT")throw e}if(destStat){const bothSymlinks=srcStat.isSymbolicLink()&&
destStat.isSymbolicLink(),bothFolders=srcStat.isDirectory()&&destStat.isDirectory(),bothFiles=srcStat.isFile()&&destStat.isFile();if(bothFiles&&artifactFiles.has(
dest)){onDone(),reporter.verbose(reporter.lang("verboseFileSkipArtifact",src));return}if(bothFiles&&srcStat.size===destStat.size&&(0,(_fsNormalized||_load_fsNormalized()).
fileDatesEqual)(srcStat.mtime,destStat.mtime)){onDone(),reporter.verbose(reporter.lang("verboseFileSkip",src,dest,srcStat.size,+srcStat.mtime));return}if(bothSymlinks){
const srcReallink=yield readlink(src);if(srcReallink===(yield readlink(dest))){onDone(),reporter.verbose(reporter.lang("verboseFileSkipSymlink",src,dest,srcReallink));
return}}if(bothFolders){const destFiles=yield readdir(dest);invariant(srcFiles,"src files not initialised");for(var _iterator4=destFiles,_isArray4=Array.isArray(
_iterator4),_i4=0,_iterator4=_isArray4?_iterator4:_iterator4[Symbol.iterator]();;){var _ref6;if(_isArray4){if(_i4>=_iterator4.length)break;_ref6=_iterator4[_i4++]}else{
if(_i4=_iterator4.next(),_i4.done)break;_ref6=_i4.value}const file=_ref6;if(srcFiles.indexOf(file)<0){const loc=(_path||_load_path()).default.join(dest,file);if(possibleExtraneous.
add(loc),(yield lstat(loc)).isDirectory())for(var _iterator5=yield readdir(loc),_isArray5=Array.isArray(_iterator5),_i5=0,_iterator5=_isArray5?_iterator5:_iterator5[Symbol.
iterator]();;){var _ref7;if(_isArray5){if(_i5>=_iterator5.length)break;_ref7=_iterator5[_i5++]}else{if(_i5=_iterator5.next(),_i5.done)break;_ref7=_i5.value}const file2=_ref7;
possibleExtraneous.add((_path||_load_path()).default.join(loc,file2))}}}}}if(destStat&&destStat.isSymbolicLink()&&(yield(0,(_fsNormalized||_load_fsNormalized()).
unlink)(dest),destStat=null),srcStat.isSymbolicLink()){onFresh();const linkname=yield readlink(src);actions.symlink.push({dest,linkname}),onDone()}else if(srcStat.
isDirectory()){destStat||(reporter.verbose(reporter.lang("verboseFileFolder",dest)),yield mkdirp(dest));const destParts=dest.split((_path||_load_path()).default.
sep);for(;destParts.length;)files.add(destParts.join((_path||_load_path()).default.sep).toLowerCase()),destParts.pop();invariant(srcFiles,"src files not initial\
ised");let remaining=srcFiles.length;remaining||onDone();for(var _iterator6=srcFiles,_isArray6=Array.isArray(_iterator6),_i6=0,_iterator6=_isArray6?_iterator6:_iterator6[Symbol.
iterator]();;){var _ref8;if(_isArray6){if(_i6>=_iterator6.length)break;_ref8=_iterator6[_i6++]}else{if(_i6=_iterator6.next(),_i6.done)break;_ref8=_i6.value}const file=_ref8;
queue.push({dest:(_path||_load_path()).default.join(dest,file),onFresh,onDone:(function(_onDone){function onDone2(){return _onDone.apply(this,arguments)}return onDone2.
toString=function(){return _onDone.toString()},onDone2})(function(){--remaining===0&&onDone()}),src:(_path||_load_path()).default.join(src,file)})}}else if(srcStat.
isFile())onFresh(),actions.file.push({src,dest,atime:srcStat.atime,mtime:srcStat.mtime,mode:srcStat.mode}),onDone();else throw new Error(`unsure how to copy thi\
s: ${src}`)});return function(_x5){return _ref5.apply(this,arguments)}})();const artifactFiles=new Set(events.artifactFiles||[]),files=new Set;for(var _iterator=queue,
_isArray=Array.isArray(_iterator),_i=0,_iterator=_isArray?_iterator:_iterator[Symbol.iterator]();;){var _ref2;if(_isArray){if(_i>=_iterator.length)break;_ref2=_iterator[_i++]}else{
if(_i=_iterator.next(),_i.done)break;_ref2=_i.value}const item=_ref2,onDone=item.onDone;item.onDone=function(){events.onProgress(item.dest),onDone&&onDone()}}events.
onStart(queue.length);const actions={file:[],symlink:[],link:[]};for(;queue.length;){const items=queue.splice(0,CONCURRENT_QUEUE_ITEMS);yield Promise.all(items.
map(build))}for(var _iterator2=artifactFiles,_isArray2=Array.isArray(_iterator2),_i2=0,_iterator2=_isArray2?_iterator2:_iterator2[Symbol.iterator]();;){var _ref3;
if(_isArray2){if(_i2>=_iterator2.length)break;_ref3=_iterator2[_i2++]}else{if(_i2=_iterator2.next(),_i2.done)break;_ref3=_i2.value}const file=_ref3;possibleExtraneous.
has(file)&&(reporter.verbose(reporter.lang("verboseFilePhantomExtraneous",file)),possibleExtraneous.delete(file))}for(var _iterator3=possibleExtraneous,_isArray3=Array.
isArray(_iterator3),_i3=0,_iterator3=_isArray3?_iterator3:_iterator3[Symbol.iterator]();;){var _ref4;if(_isArray3){if(_i3>=_iterator3.length)break;_ref4=_iterator3[_i3++]}else{
if(_i3=_iterator3.next(),_i3.done)break;_ref4=_i3.value}const loc=_ref4;files.has(loc.toLowerCase())&&possibleExtraneous.delete(loc)}return actions});return function(_x,_x2,_x3,_x4){
return _ref.apply(this,arguments)}})(),buildActionsForHardlink=(()=>{var _ref9=(0,(_asyncToGenerator2||_load_asyncToGenerator()).default)(function*(queue,events,possibleExtraneous,reporter){
let build=(()=>{var _ref13=(0,(_asyncToGenerator2||_load_asyncToGenerator()).default)(function*(data){const src=data.src,dest=data.dest,onFresh=data.onFresh||noop,
onDone=data.onDone||noop;if(files.has(dest.toLowerCase())){onDone();return}if(files.add(dest.toLowerCase()),events.ignoreBasenames.indexOf((_path||_load_path()).
default.basename(src))>=0)return;const srcStat=yield lstat(src);let srcFiles;srcStat.isDirectory()&&(srcFiles=yield readdir(src));const destExists=yield exists(
dest);if(destExists){const destStat=yield lstat(dest),bothSymlinks=srcStat.isSymbolicLink()&&destStat.isSymbolicLink(),bothFolders=srcStat.isDirectory()&&destStat.
isDirectory(),bothFiles=srcStat.isFile()&&destStat.isFile();if(srcStat.mode!==destStat.mode)try{yield access(dest,srcStat.mode)}catch(err){reporter.verbose(err)}
if(bothFiles&&artifactFiles.has(dest)){onDone(),reporter.verbose(reporter.lang("verboseFileSkipArtifact",src));return}if(bothFiles&&srcStat.ino!==null&&srcStat.
ino===destStat.ino){onDone(),reporter.verbose(reporter.lang("verboseFileSkip",src,dest,srcStat.ino));return}if(bothSymlinks){const srcReallink=yield readlink(src);
if(srcReallink===(yield readlink(dest))){onDone(),reporter.verbose(reporter.lang("verboseFileSkipSymlink",src,dest,srcReallink));return}}if(bothFolders){const destFiles=yield readdir(
dest);invariant(srcFiles,"src files not initialised");for(var _iterator10=destFiles,_isArray10=Array.isArray(_iterator10),_i10=0,_iterator10=_isArray10?_iterator10:
_iterator10[Symbol.iterator]();;){var _ref14;if(_isArray10){if(_i10>=_iterator10.length)break;_ref14=_iterator10[_i10++]}else{if(_i10=_iterator10.next(),_i10.done)
break;_ref14=_i10.value}const file=_ref14;if(srcFiles.indexOf(file)<0){const loc=(_path||_load_path()).default.join(dest,file);if(possibleExtraneous.add(loc),(yield lstat(
loc)).isDirectory())for(var _iterator11=yield readdir(loc),_isArray11=Array.isArray(_iterator11),_i11=0,_iterator11=_isArray11?_iterator11:_iterator11[Symbol.iterator]();;){
var _ref15;if(_isArray11){if(_i11>=_iterator11.length)break;_ref15=_iterator11[_i11++]}else{if(_i11=_iterator11.next(),_i11.done)break;_ref15=_i11.value}const file2=_ref15;
possibleExtraneous.add((_path||_load_path()).default.join(loc,file2))}}}}}if(srcStat.isSymbolicLink()){onFresh();const linkname=yield readlink(src);actions.symlink.
push({dest,linkname}),onDone()}else if(srcStat.isDirectory()){reporter.verbose(reporter.lang("verboseFileFolder",dest)),yield mkdirp(dest);const destParts=dest.
split((_path||_load_path()).default.sep);for(;destParts.length;)files.add(destParts.join((_path||_load_path()).default.sep).toLowerCase()),destParts.pop();invariant(
srcFiles,"src files not initialised");let remaining=srcFiles.length;remaining||onDone();for(var _iterator12=srcFiles,_isArray12=Array.isArray(_iterator12),_i12=0,
_iterator12=_isArray12?_iterator12:_iterator12[Symbol.iterator]();;){var _ref16;if(_isArray12){if(_i12>=_iterator12.length)break;_ref16=_iterator12[_i12++]}else{
if(_i12=_iterator12.next(),_i12.done)break;_ref16=_i12.value}const file=_ref16;queue.push({onFresh,src:(_path||_load_path()).default.join(src,file),dest:(_path||
_load_path()).default.join(dest,file),onDone:(function(_onDone2){function onDone2(){return _onDone2.apply(this,arguments)}return onDone2.toString=function(){return _onDone2.
toString()},onDone2})(function(){--remaining===0&&onDone()})})}}else if(srcStat.isFile())onFresh(),actions.link.push({src,dest,removeDest:destExists}),onDone();else
throw new Error(`unsure how to copy this: ${src}`)});return function(_x10){return _ref13.apply(this,arguments)}})();const artifactFiles=new Set(events.artifactFiles||
[]),files=new Set;for(var _iterator7=queue,_isArray7=Array.isArray(_iterator7),_i7=0,_iterator7=_isArray7?_iterator7:_iterator7[Symbol.iterator]();;){var _ref10;
if(_isArray7){if(_i7>=_iterator7.length)break;_ref10=_iterator7[_i7++]}else{if(_i7=_iterator7.next(),_i7.done)break;_ref10=_i7.value}const item=_ref10,onDone=item.
onDone||noop;item.onDone=function(){events.onProgress(item.dest),onDone()}}events.onStart(queue.length);const actions={file:[],symlink:[],link:[]};for(;queue.length;){
const items=queue.splice(0,CONCURRENT_QUEUE_ITEMS);yield Promise.all(items.map(build))}for(var _iterator8=artifactFiles,_isArray8=Array.isArray(_iterator8),_i8=0,
_iterator8=_isArray8?_iterator8:_iterator8[Symbol.iterator]();;){var _ref11;if(_isArray8){if(_i8>=_iterator8.length)break;_ref11=_iterator8[_i8++]}else{if(_i8=_iterator8.
next(),_i8.done)break;_ref11=_i8.value}const file=_ref11;possibleExtraneous.has(file)&&(reporter.verbose(reporter.lang("verboseFilePhantomExtraneous",file)),possibleExtraneous.
delete(file))}for(var _iterator9=possibleExtraneous,_isArray9=Array.isArray(_iterator9),_i9=0,_iterator9=_isArray9?_iterator9:_iterator9[Symbol.iterator]();;){var _ref12;
if(_isArray9){if(_i9>=_iterator9.length)break;_ref12=_iterator9[_i9++]}else{if(_i9=_iterator9.next(),_i9.done)break;_ref12=_i9.value}const loc=_ref12;files.has(
loc.toLowerCase())&&possibleExtraneous.delete(loc)}return actions});return function(_x6,_x7,_x8,_x9){return _ref9.apply(this,arguments)}})(),copyBulk=exports2.copyBulk=
(()=>{var _ref17=(0,(_asyncToGenerator2||_load_asyncToGenerator()).default)(function*(queue,reporter,_events){const events={onStart:_events&&_events.onStart||noop,
onProgress:_events&&_events.onProgress||noop,possibleExtraneous:_events?_events.possibleExtraneous:new Set,ignoreBasenames:_events&&_events.ignoreBasenames||[],
artifactFiles:_events&&_events.artifactFiles||[]},actions=yield buildActionsForCopy(queue,events,events.possibleExtraneous,reporter);events.onStart(actions.file.
length+actions.symlink.length+actions.link.length);const fileActions=actions.file,currentlyWriting=new Map;yield(_promise||_load_promise()).queue(fileActions,(()=>{
var _ref18=(0,(_asyncToGenerator2||_load_asyncToGenerator()).default)(function*(data){let writePromise;for(;writePromise=currentlyWriting.get(data.dest);)yield writePromise;
reporter.verbose(reporter.lang("verboseFileCopy",data.src,data.dest));const copier=(0,(_fsNormalized||_load_fsNormalized()).copyFile)(data,function(){return currentlyWriting.
delete(data.dest)});return currentlyWriting.set(data.dest,copier),events.onProgress(data.dest),copier});return function(_x14){return _ref18.apply(this,arguments)}})(),
CONCURRENT_QUEUE_ITEMS);const symlinkActions=actions.symlink;yield(_promise||_load_promise()).queue(symlinkActions,function(data){const linkname=(_path||_load_path()).
default.resolve((_path||_load_path()).default.dirname(data.dest),data.linkname);return reporter.verbose(reporter.lang("verboseFileSymlink",data.dest,linkname)),
symlink(linkname,data.dest)})});return function(_x11,_x12,_x13){return _ref17.apply(this,arguments)}})(),hardlinkBulk=exports2.hardlinkBulk=(()=>{var _ref19=(0,(_asyncToGenerator2||
_load_asyncToGenerator()).default)(function*(queue,reporter,_events){const events={onStart:_events&&_events.onStart||noop,onProgress:_events&&_events.onProgress||
noop,possibleExtraneous:_events?_events.possibleExtraneous:new Set,artifactFiles:_events&&_events.artifactFiles||[],ignoreBasenames:[]},actions=yield buildActionsForHardlink(
queue,events,events.possibleExtraneous,reporter);events.onStart(actions.file.length+actions.symlink.length+actions.link.length);const fileActions=actions.link;yield(_promise||
_load_promise()).queue(fileActions,(()=>{var _ref20=(0,(_asyncToGenerator2||_load_asyncToGenerator()).default)(function*(data){reporter.verbose(reporter.lang("v\
erboseFileLink",data.src,data.dest)),data.removeDest&&(yield(0,(_fsNormalized||_load_fsNormalized()).unlink)(data.dest)),yield link(data.src,data.dest)});return function(_x18){
return _ref20.apply(this,arguments)}})(),CONCURRENT_QUEUE_ITEMS);const symlinkActions=actions.symlink;yield(_promise||_load_promise()).queue(symlinkActions,function(data){
const linkname=(_path||_load_path()).default.resolve((_path||_load_path()).default.dirname(data.dest),data.linkname);return reporter.verbose(reporter.lang("verb\
oseFileSymlink",data.dest,linkname)),symlink(linkname,data.dest)})});return function(_x15,_x16,_x17){return _ref19.apply(this,arguments)}})(),readFileAny=exports2.
readFileAny=(()=>{var _ref21=(0,(_asyncToGenerator2||_load_asyncToGenerator()).default)(function*(files){for(var _iterator13=files,_isArray13=Array.isArray(_iterator13),
_i13=0,_iterator13=_isArray13?_iterator13:_iterator13[Symbol.iterator]();;){var _ref22;if(_isArray13){if(_i13>=_iterator13.length)break;_ref22=_iterator13[_i13++]}else{
if(_i13=_iterator13.next(),_i13.done)break;_ref22=_i13.value}const file=_ref22;if(yield exists(file))return readFile(file)}return null});return function(_x19){return _ref21.
apply(this,arguments)}})(),readJson=exports2.readJson=(()=>{var _ref23=(0,(_asyncToGenerator2||_load_asyncToGenerator()).default)(function*(loc){return(yield readJsonAndFile(
loc)).object});return function(_x20){return _ref23.apply(this,arguments)}})(),readJsonAndFile=exports2.readJsonAndFile=(()=>{var _ref24=(0,(_asyncToGenerator2||
_load_asyncToGenerator()).default)(function*(loc){const file=yield readFile(loc);try{return{object:(0,(_map||_load_map()).default)(JSON.parse(stripBOM(file))),content:file}}catch(err){
throw err.message=`${loc}: ${err.message}`,err}});return function(_x21){return _ref24.apply(this,arguments)}})(),find=exports2.find=(()=>{var _ref25=(0,(_asyncToGenerator2||
_load_asyncToGenerator()).default)(function*(filename,dir){const parts=dir.split((_path||_load_path()).default.sep);for(;parts.length;){const loc=parts.concat(filename).
join((_path||_load_path()).default.sep);if(yield exists(loc))return loc;parts.pop()}return!1});return function(_x22,_x23){return _ref25.apply(this,arguments)}})(),
symlink=exports2.symlink=(()=>{var _ref26=(0,(_asyncToGenerator2||_load_asyncToGenerator()).default)(function*(src,dest){try{if((yield lstat(dest)).isSymbolicLink()&&
(yield realpath(dest))===src)return}catch(err){if(err.code!=="ENOENT")throw err}if(yield(0,(_fsNormalized||_load_fsNormalized()).unlink)(dest),process.platform===
"win32")yield fsSymlink(src,dest,"junction");else{let relative;try{relative=(_path||_load_path()).default.relative((_fs||_load_fs()).default.realpathSync((_path||
_load_path()).default.dirname(dest)),(_fs||_load_fs()).default.realpathSync(src))}catch(err){if(err.code!=="ENOENT")throw err;relative=(_path||_load_path()).default.
relative((_path||_load_path()).default.dirname(dest),src)}yield fsSymlink(relative||".",dest)}});return function(_x24,_x25){return _ref26.apply(this,arguments)}})(),
walk=exports2.walk=(()=>{var _ref27=(0,(_asyncToGenerator2||_load_asyncToGenerator()).default)(function*(dir,relativeDir,ignoreBasenames=new Set){let files=[],filenames=yield readdir(
dir);ignoreBasenames.size&&(filenames=filenames.filter(function(name){return!ignoreBasenames.has(name)}));for(var _iterator14=filenames,_isArray14=Array.isArray(
_iterator14),_i14=0,_iterator14=_isArray14?_iterator14:_iterator14[Symbol.iterator]();;){var _ref28;if(_isArray14){if(_i14>=_iterator14.length)break;_ref28=_iterator14[_i14++]}else{
if(_i14=_iterator14.next(),_i14.done)break;_ref28=_i14.value}const name=_ref28,relative=relativeDir?(_path||_load_path()).default.join(relativeDir,name):name,loc=(_path||
_load_path()).default.join(dir,name),stat2=yield lstat(loc);files.push({relative,basename:name,absolute:loc,mtime:+stat2.mtime}),stat2.isDirectory()&&(files=files.
concat(yield walk(loc,relative,ignoreBasenames)))}return files});return function(_x26,_x27){return _ref27.apply(this,arguments)}})(),getFileSizeOnDisk=exports2.
getFileSizeOnDisk=(()=>{var _ref29=(0,(_asyncToGenerator2||_load_asyncToGenerator()).default)(function*(loc){const stat2=yield lstat(loc),size=stat2.size,blockSize=stat2.
blksize;return Math.ceil(size/blockSize)*blockSize});return function(_x28){return _ref29.apply(this,arguments)}})(),getEolFromFile=(()=>{var _ref30=(0,(_asyncToGenerator2||
_load_asyncToGenerator()).default)(function*(path){if(!(yield exists(path)))return;const buffer=yield readFileBuffer(path);for(let i=0;i<buffer.length;++i){if(buffer[i]===
cr)return`\r
`;if(buffer[i]===lf)return`
`}});return function(_x29){return _ref30.apply(this,arguments)}})(),writeFilePreservingEol=exports2.writeFilePreservingEol=(()=>{var _ref31=(0,(_asyncToGenerator2||
_load_asyncToGenerator()).default)(function*(path,data){const eol=(yield getEolFromFile(path))||(_os||_load_os()).default.EOL;eol!==`
`&&(data=data.replace(/\n/g,eol)),yield writeFile(path,data)});return function(_x30,_x31){return _ref31.apply(this,arguments)}})(),hardlinksWork=exports2.hardlinksWork=
(()=>{var _ref32=(0,(_asyncToGenerator2||_load_asyncToGenerator()).default)(function*(dir){const filename="test-file"+Math.random(),file=(_path||_load_path()).default.
join(dir,filename),fileLink=(_path||_load_path()).default.join(dir,filename+"-link");try{yield writeFile(file,"test"),yield link(file,fileLink)}catch{return!1}finally{
yield(0,(_fsNormalized||_load_fsNormalized()).unlink)(file),yield(0,(_fsNormalized||_load_fsNormalized()).unlink)(fileLink)}return!0});return function(_x32){return _ref32.
apply(this,arguments)}})(),makeTempDir=exports2.makeTempDir=(()=>{var _ref33=(0,(_asyncToGenerator2||_load_asyncToGenerator()).default)(function*(prefix){const dir=(_path||
_load_path()).default.join((_os||_load_os()).default.tmpdir(),`yarn-${prefix||""}-${Date.now()}-${Math.random()}`);return yield(0,(_fsNormalized||_load_fsNormalized()).
unlink)(dir),yield mkdirp(dir),dir});return function(_x33){return _ref33.apply(this,arguments)}})(),readFirstAvailableStream=exports2.readFirstAvailableStream=(()=>{
var _ref34=(0,(_asyncToGenerator2||_load_asyncToGenerator()).default)(function*(paths){for(var _iterator15=paths,_isArray15=Array.isArray(_iterator15),_i15=0,_iterator15=_isArray15?
_iterator15:_iterator15[Symbol.iterator]();;){var _ref35;if(_isArray15){if(_i15>=_iterator15.length)break;_ref35=_iterator15[_i15++]}else{if(_i15=_iterator15.next(),
_i15.done)break;_ref35=_i15.value}const path=_ref35;try{const fd=yield open(path,"r");return(_fs||_load_fs()).default.createReadStream(path,{fd})}catch{}}return null});
return function(_x34){return _ref34.apply(this,arguments)}})(),getFirstSuitableFolder=exports2.getFirstSuitableFolder=(()=>{var _ref36=(0,(_asyncToGenerator2||_load_asyncToGenerator()).
default)(function*(paths,mode=constants.W_OK|constants.X_OK){const result={skipped:[],folder:null};for(var _iterator16=paths,_isArray16=Array.isArray(_iterator16),
_i16=0,_iterator16=_isArray16?_iterator16:_iterator16[Symbol.iterator]();;){var _ref37;if(_isArray16){if(_i16>=_iterator16.length)break;_ref37=_iterator16[_i16++]}else{
if(_i16=_iterator16.next(),_i16.done)break;_ref37=_i16.value}const folder=_ref37;try{return yield mkdirp(folder),yield access(folder,mode),result.folder=folder,
result}catch(error){result.skipped.push({error,folder})}}return result});return function(_x35){return _ref36.apply(this,arguments)}})();exports2.copy=copy,exports2.
readFile=readFile,exports2.readFileRaw=readFileRaw,exports2.normalizeOS=normalizeOS;var _fs;function _load_fs(){return _fs=_interopRequireDefault(__nested_webpack_require_4709__(
3))}var _glob;function _load_glob(){return _glob=_interopRequireDefault(__nested_webpack_require_4709__(75))}var _os;function _load_os(){return _os=_interopRequireDefault(
__nested_webpack_require_4709__(36))}var _path;function _load_path(){return _path=_interopRequireDefault(__nested_webpack_require_4709__(0))}var _blockingQueue;
function _load_blockingQueue(){return _blockingQueue=_interopRequireDefault(__nested_webpack_require_4709__(84))}var _promise;function _load_promise(){return _promise=
_interopRequireWildcard(__nested_webpack_require_4709__(40))}var _promise2;function _load_promise2(){return _promise2=__nested_webpack_require_4709__(40)}var _map;
function _load_map(){return _map=_interopRequireDefault(__nested_webpack_require_4709__(20))}var _fsNormalized;function _load_fsNormalized(){return _fsNormalized=
__nested_webpack_require_4709__(164)}function _interopRequireWildcard(obj){if(obj&&obj.__esModule)return obj;var newObj={};if(obj!=null)for(var key in obj)Object.
prototype.hasOwnProperty.call(obj,key)&&(newObj[key]=obj[key]);return newObj.default=obj,newObj}function _interopRequireDefault(obj){return obj&&obj.__esModule?
obj:{default:obj}}const constants=exports2.constants=typeof(_fs||_load_fs()).default.constants<"u"?(_fs||_load_fs()).default.constants:{R_OK:(_fs||_load_fs()).default.
R_OK,W_OK:(_fs||_load_fs()).default.W_OK,X_OK:(_fs||_load_fs()).default.X_OK},lockQueue=exports2.lockQueue=new(_blockingQueue||_load_blockingQueue()).default("f\
s lock"),readFileBuffer=exports2.readFileBuffer=(0,(_promise2||_load_promise2()).promisify)((_fs||_load_fs()).default.readFile),open=exports2.open=(0,(_promise2||
_load_promise2()).promisify)((_fs||_load_fs()).default.open),writeFile=exports2.writeFile=(0,(_promise2||_load_promise2()).promisify)((_fs||_load_fs()).default.
writeFile),readlink=exports2.readlink=(0,(_promise2||_load_promise2()).promisify)((_fs||_load_fs()).default.readlink),realpath=exports2.realpath=(0,(_promise2||
_load_promise2()).promisify)((_fs||_load_fs()).default.realpath),readdir=exports2.readdir=(0,(_promise2||_load_promise2()).promisify)((_fs||_load_fs()).default.
readdir),rename=exports2.rename=(0,(_promise2||_load_promise2()).promisify)((_fs||_load_fs()).default.rename),access=exports2.access=(0,(_promise2||_load_promise2()).
promisify)((_fs||_load_fs()).default.access),stat=exports2.stat=(0,(_promise2||_load_promise2()).promisify)((_fs||_load_fs()).default.stat),mkdirp=exports2.mkdirp=
(0,(_promise2||_load_promise2()).promisify)(__nested_webpack_require_4709__(116)),exists=exports2.exists=(0,(_promise2||_load_promise2()).promisify)((_fs||_load_fs()).
default.exists,!0),lstat=exports2.lstat=(0,(_promise2||_load_promise2()).promisify)((_fs||_load_fs()).default.lstat),chmod=exports2.chmod=(0,(_promise2||_load_promise2()).
promisify)((_fs||_load_fs()).default.chmod),link=exports2.link=(0,(_promise2||_load_promise2()).promisify)((_fs||_load_fs()).default.link),glob=exports2.glob=(0,(_promise2||
_load_promise2()).promisify)((_glob||_load_glob()).default);exports2.unlink=(_fsNormalized||_load_fsNormalized()).unlink;const CONCURRENT_QUEUE_ITEMS=(_fs||_load_fs()).
default.copyFile?128:4,fsSymlink=(0,(_promise2||_load_promise2()).promisify)((_fs||_load_fs()).default.symlink),invariant=__nested_webpack_require_4709__(7),stripBOM=__nested_webpack_require_4709__(
122),noop=()=>{};function copy(src,dest,reporter){return copyBulk([{src,dest}],reporter)}function _readFile(loc,encoding){return new Promise((resolve,reject)=>{
(_fs||_load_fs()).default.readFile(loc,encoding,function(err,content){err?reject(err):resolve(content)})})}function readFile(loc){return _readFile(loc,"utf8").then(
normalizeOS)}function readFileRaw(loc){return _readFile(loc,"binary")}function normalizeOS(body){return body.replace(/\r\n/g,`
`)}const cr=13,lf=10}),(function(module2,exports2,__nested_webpack_require_44107__){"use strict";Object.defineProperty(exports2,"__esModule",{value:!0}),exports2.
getPathKey=getPathKey;const os=__nested_webpack_require_44107__(36),path=__nested_webpack_require_44107__(0),userHome=__nested_webpack_require_44107__(45).default;
var _require=__nested_webpack_require_44107__(171);const getCacheDir=_require.getCacheDir,getConfigDir=_require.getConfigDir,getDataDir=_require.getDataDir,isWebpackBundle=__nested_webpack_require_44107__(
227),DEPENDENCY_TYPES=exports2.DEPENDENCY_TYPES=["devDependencies","dependencies","optionalDependencies","peerDependencies"],RESOLUTIONS=exports2.RESOLUTIONS="r\
esolutions",MANIFEST_FIELDS=exports2.MANIFEST_FIELDS=[RESOLUTIONS,...DEPENDENCY_TYPES],SUPPORTED_NODE_VERSIONS=exports2.SUPPORTED_NODE_VERSIONS="^4.8.0 || ^5.7.\
0 || ^6.2.2 || >=8.0.0",YARN_REGISTRY=exports2.YARN_REGISTRY="https://registry.yarnpkg.com",YARN_DOCS=exports2.YARN_DOCS="https://yarnpkg.com/en/docs/cli/",YARN_INSTALLER_SH=exports2.
YARN_INSTALLER_SH="https://yarnpkg.com/install.sh",YARN_INSTALLER_MSI=exports2.YARN_INSTALLER_MSI="https://yarnpkg.com/latest.msi",SELF_UPDATE_VERSION_URL=exports2.
SELF_UPDATE_VERSION_URL="https://yarnpkg.com/latest-version",CACHE_VERSION=exports2.CACHE_VERSION=2,LOCKFILE_VERSION=exports2.LOCKFILE_VERSION=1,NETWORK_CONCURRENCY=exports2.
NETWORK_CONCURRENCY=8,NETWORK_TIMEOUT=exports2.NETWORK_TIMEOUT=30*1e3,CHILD_CONCURRENCY=exports2.CHILD_CONCURRENCY=5,REQUIRED_PACKAGE_KEYS=exports2.REQUIRED_PACKAGE_KEYS=
["name","version","_uid"];function getPreferredCacheDirectories(){const preferredCacheDirectories=[getCacheDir()];return process.getuid&&preferredCacheDirectories.
push(path.join(os.tmpdir(),`.yarn-cache-${process.getuid()}`)),preferredCacheDirectories.push(path.join(os.tmpdir(),".yarn-cache")),preferredCacheDirectories}const PREFERRED_MODULE_CACHE_DIRECTORIES=exports2.
PREFERRED_MODULE_CACHE_DIRECTORIES=getPreferredCacheDirectories(),CONFIG_DIRECTORY=exports2.CONFIG_DIRECTORY=getConfigDir(),DATA_DIRECTORY=exports2.DATA_DIRECTORY=
getDataDir(),LINK_REGISTRY_DIRECTORY=exports2.LINK_REGISTRY_DIRECTORY=path.join(DATA_DIRECTORY,"link"),GLOBAL_MODULE_DIRECTORY=exports2.GLOBAL_MODULE_DIRECTORY=
path.join(DATA_DIRECTORY,"global"),NODE_BIN_PATH=exports2.NODE_BIN_PATH=process.execPath,YARN_BIN_PATH=exports2.YARN_BIN_PATH=getYarnBinPath();function getYarnBinPath(){
return isWebpackBundle?__filename:path.join(__dirname,"..","bin","yarn.js")}const NODE_MODULES_FOLDER=exports2.NODE_MODULES_FOLDER="node_modules",NODE_PACKAGE_JSON=exports2.
NODE_PACKAGE_JSON="package.json",POSIX_GLOBAL_PREFIX=exports2.POSIX_GLOBAL_PREFIX=`${process.env.DESTDIR||""}/usr/local`,FALLBACK_GLOBAL_PREFIX=exports2.FALLBACK_GLOBAL_PREFIX=
path.join(userHome,".yarn"),META_FOLDER=exports2.META_FOLDER=".yarn-meta",INTEGRITY_FILENAME=exports2.INTEGRITY_FILENAME=".yarn-integrity",LOCKFILE_FILENAME=exports2.
LOCKFILE_FILENAME="yarn.lock",METADATA_FILENAME=exports2.METADATA_FILENAME=".yarn-metadata.json",TARBALL_FILENAME=exports2.TARBALL_FILENAME=".yarn-tarball.tgz",
CLEAN_FILENAME=exports2.CLEAN_FILENAME=".yarnclean",NPM_LOCK_FILENAME=exports2.NPM_LOCK_FILENAME="package-lock.json",NPM_SHRINKWRAP_FILENAME=exports2.NPM_SHRINKWRAP_FILENAME=
"npm-shrinkwrap.json",DEFAULT_INDENT=exports2.DEFAULT_INDENT="  ",SINGLE_INSTANCE_PORT=exports2.SINGLE_INSTANCE_PORT=31997,SINGLE_INSTANCE_FILENAME=exports2.SINGLE_INSTANCE_FILENAME=
".yarn-single-instance",ENV_PATH_KEY=exports2.ENV_PATH_KEY=getPathKey(process.platform,process.env);function getPathKey(platform,env){let pathKey="PATH";if(platform===
"win32"){pathKey="Path";for(const key in env)key.toLowerCase()==="path"&&(pathKey=key)}return pathKey}const VERSION_COLOR_SCHEME=exports2.VERSION_COLOR_SCHEME={
major:"red",premajor:"red",minor:"yellow",preminor:"yellow",patch:"green",prepatch:"green",prerelease:"red",unchanged:"white",unknown:"red"}}),(function(module2,exports2,__webpack_require__2){
"use strict";var NODE_ENV=process.env.NODE_ENV,invariant=function(condition,format,a,b,c,d,e,f){if(NODE_ENV!=="production"&&format===void 0)throw new Error("inv\
ariant requires an error message argument");if(!condition){var error;if(format===void 0)error=new Error("Minified exception occurred; use the non-minified dev e\
nvironment for the full error message and additional helpful warnings.");else{var args=[a,b,c,d,e,f],argIndex=0;error=new Error(format.replace(/%s/g,function(){
return args[argIndex++]})),error.name="Invariant Violation"}throw error.framesToPop=1,error}};module2.exports=invariant}),,(function(module2,exports2){module2.exports=
__webpack_require__(76982)}),,(function(module2,exports2){var global=module2.exports=typeof window<"u"&&window.Math==Math?window:typeof self<"u"&&self.Math==Math?
self:Function("return this")();typeof __g=="number"&&(__g=global)}),(function(module2,exports2,__nested_webpack_require_51177__){"use strict";Object.defineProperty(
exports2,"__esModule",{value:!0}),exports2.sortAlpha=sortAlpha,exports2.entries=entries,exports2.removePrefix=removePrefix,exports2.removeSuffix=removeSuffix,exports2.
addSuffix=addSuffix,exports2.hyphenate=hyphenate,exports2.camelCase=camelCase,exports2.compareSortedArrays=compareSortedArrays,exports2.sleep=sleep;const _camelCase=__nested_webpack_require_51177__(
176);function sortAlpha(a,b){const shortLen=Math.min(a.length,b.length);for(let i=0;i<shortLen;i++){const aChar=a.charCodeAt(i),bChar=b.charCodeAt(i);if(aChar!==
bChar)return aChar-bChar}return a.length-b.length}function entries(obj){const entries2=[];if(obj)for(const key in obj)entries2.push([key,obj[key]]);return entries2}
function removePrefix(pattern,prefix){return pattern.startsWith(prefix)&&(pattern=pattern.slice(prefix.length)),pattern}function removeSuffix(pattern,suffix){return pattern.
endsWith(suffix)?pattern.slice(0,-suffix.length):pattern}function addSuffix(pattern,suffix){return pattern.endsWith(suffix)?pattern:pattern+suffix}function hyphenate(str){
return str.replace(/[A-Z]/g,match=>"-"+match.charAt(0).toLowerCase())}function camelCase(str){return/[A-Z]/.test(str)?null:_camelCase(str)}function compareSortedArrays(array1,array2){
if(array1.length!==array2.length)return!1;for(let i=0,len=array1.length;i<len;i++)if(array1[i]!==array2[i])return!1;return!0}function sleep(ms){return new Promise(
resolve=>{setTimeout(resolve,ms)})}}),(function(module2,exports2,__nested_webpack_require_53169__){var store=__nested_webpack_require_53169__(107)("wks"),uid=__nested_webpack_require_53169__(
111),Symbol2=__nested_webpack_require_53169__(11).Symbol,USE_SYMBOL=typeof Symbol2=="function",$exports=module2.exports=function(name){return store[name]||(store[name]=
USE_SYMBOL&&Symbol2[name]||(USE_SYMBOL?Symbol2:uid)("Symbol."+name))};$exports.store=store}),(function(module2,exports2,__nested_webpack_require_53619__){"use s\
trict";Object.defineProperty(exports2,"__esModule",{value:!0}),exports2.stringify=exports2.parse=void 0;var _asyncToGenerator2;function _load_asyncToGenerator(){
return _asyncToGenerator2=_interopRequireDefault(__nested_webpack_require_53619__(1))}var _parse;function _load_parse(){return _parse=__nested_webpack_require_53619__(
81)}Object.defineProperty(exports2,"parse",{enumerable:!0,get:function(){return _interopRequireDefault(_parse||_load_parse()).default}});var _stringify;function _load_stringify(){
return _stringify=__nested_webpack_require_53619__(150)}Object.defineProperty(exports2,"stringify",{enumerable:!0,get:function(){return _interopRequireDefault(_stringify||
_load_stringify()).default}}),exports2.implodeEntry=implodeEntry,exports2.explodeEntry=explodeEntry;var _misc;function _load_misc(){return _misc=__nested_webpack_require_53619__(
12)}var _normalizePattern;function _load_normalizePattern(){return _normalizePattern=__nested_webpack_require_53619__(29)}var _parse2;function _load_parse2(){return _parse2=
_interopRequireDefault(__nested_webpack_require_53619__(81))}var _constants;function _load_constants(){return _constants=__nested_webpack_require_53619__(6)}var _fs;
function _load_fs(){return _fs=_interopRequireWildcard(__nested_webpack_require_53619__(5))}function _interopRequireWildcard(obj){if(obj&&obj.__esModule)return obj;
var newObj={};if(obj!=null)for(var key in obj)Object.prototype.hasOwnProperty.call(obj,key)&&(newObj[key]=obj[key]);return newObj.default=obj,newObj}function _interopRequireDefault(obj){
return obj&&obj.__esModule?obj:{default:obj}}const invariant=__nested_webpack_require_53619__(7),path=__nested_webpack_require_53619__(0),ssri=__nested_webpack_require_53619__(
55);function getName(pattern){return(0,(_normalizePattern||_load_normalizePattern()).normalizePattern)(pattern).name}function blankObjectUndefined(obj){return obj&&
Object.keys(obj).length?obj:void 0}function keyForRemote(remote){return remote.resolved||(remote.reference&&remote.hash?`${remote.reference}#${remote.hash}`:null)}
function serializeIntegrity(integrity){return integrity.toString().split(" ").sort().join(" ")}function implodeEntry(pattern,obj){const inferredName=getName(pattern),
integrity=obj.integrity?serializeIntegrity(obj.integrity):"",imploded={name:inferredName===obj.name?void 0:obj.name,version:obj.version,uid:obj.uid===obj.version?
void 0:obj.uid,resolved:obj.resolved,registry:obj.registry==="npm"?void 0:obj.registry,dependencies:blankObjectUndefined(obj.dependencies),optionalDependencies:blankObjectUndefined(
obj.optionalDependencies),permissions:blankObjectUndefined(obj.permissions),prebuiltVariants:blankObjectUndefined(obj.prebuiltVariants)};return integrity&&(imploded.
integrity=integrity),imploded}function explodeEntry(pattern,obj){obj.optionalDependencies=obj.optionalDependencies||{},obj.dependencies=obj.dependencies||{},obj.
uid=obj.uid||obj.version,obj.permissions=obj.permissions||{},obj.registry=obj.registry||"npm",obj.name=obj.name||getName(pattern);const integrity=obj.integrity;
return integrity&&integrity.isIntegrity&&(obj.integrity=ssri.parse(integrity)),obj}class Lockfile{constructor({cache,source,parseResultType}={}){this.source=source||
"",this.cache=cache,this.parseResultType=parseResultType}hasEntriesExistWithoutIntegrity(){if(!this.cache)return!1;for(const key in this.cache)if(!/^.*@(file:|http)/.
test(key)&&this.cache[key]&&!this.cache[key].integrity)return!0;return!1}static fromDirectory(dir,reporter){return(0,(_asyncToGenerator2||_load_asyncToGenerator()).
default)(function*(){const lockfileLoc=path.join(dir,(_constants||_load_constants()).LOCKFILE_FILENAME);let lockfile,rawLockfile="",parseResult;return(yield(_fs||
_load_fs()).exists(lockfileLoc))?(rawLockfile=yield(_fs||_load_fs()).readFile(lockfileLoc),parseResult=(0,(_parse2||_load_parse2()).default)(rawLockfile,lockfileLoc),
reporter&&(parseResult.type==="merge"?reporter.info(reporter.lang("lockfileMerged")):parseResult.type==="conflict"&&reporter.warn(reporter.lang("lockfileConflic\
t"))),lockfile=parseResult.object):reporter&&reporter.info(reporter.lang("noLockfileFound")),new Lockfile({cache:lockfile,source:rawLockfile,parseResultType:parseResult&&
parseResult.type})})()}getLocked(pattern){const cache=this.cache;if(!cache)return;const shrunk=pattern in cache&&cache[pattern];if(typeof shrunk=="string")return this.
getLocked(shrunk);if(shrunk)return explodeEntry(pattern,shrunk),shrunk}removePattern(pattern){const cache=this.cache;cache&&delete cache[pattern]}getLockfile(patterns){
const lockfile={},seen=new Map,sortedPatternsKeys=Object.keys(patterns).sort((_misc||_load_misc()).sortAlpha);for(var _iterator=sortedPatternsKeys,_isArray=Array.
isArray(_iterator),_i=0,_iterator=_isArray?_iterator:_iterator[Symbol.iterator]();;){var _ref;if(_isArray){if(_i>=_iterator.length)break;_ref=_iterator[_i++]}else{
if(_i=_iterator.next(),_i.done)break;_ref=_i.value}const pattern=_ref,pkg=patterns[pattern],remote=pkg._remote,ref=pkg._reference;invariant(ref,"Package is miss\
ing a reference"),invariant(remote,"Package is missing a remote");const remoteKey=keyForRemote(remote),seenPattern=remoteKey&&seen.get(remoteKey);if(seenPattern){
lockfile[pattern]=seenPattern,!seenPattern.name&&getName(pattern)!==pkg.name&&(seenPattern.name=pkg.name);continue}const obj=implodeEntry(pattern,{name:pkg.name,
version:pkg.version,uid:pkg._uid,resolved:remote.resolved,integrity:remote.integrity,registry:remote.registry,dependencies:pkg.dependencies,peerDependencies:pkg.
peerDependencies,optionalDependencies:pkg.optionalDependencies,permissions:ref.permissions,prebuiltVariants:pkg.prebuiltVariants});lockfile[pattern]=obj,remoteKey&&
seen.set(remoteKey,obj)}return lockfile}}exports2.default=Lockfile}),,,(function(module2,exports2){module2.exports=__webpack_require__(2203)}),,,(function(module2,exports2,__webpack_require__2){
"use strict";Object.defineProperty(exports2,"__esModule",{value:!0}),exports2.default=nullify;function nullify(obj={}){if(Array.isArray(obj))for(var _iterator=obj,
_isArray=Array.isArray(_iterator),_i=0,_iterator=_isArray?_iterator:_iterator[Symbol.iterator]();;){var _ref;if(_isArray){if(_i>=_iterator.length)break;_ref=_iterator[_i++]}else{
if(_i=_iterator.next(),_i.done)break;_ref=_i.value}nullify(_ref)}else if((obj!==null&&typeof obj=="object"||typeof obj=="function")&&(Object.setPrototypeOf(obj,
null),typeof obj=="object"))for(const key in obj)nullify(obj[key]);return obj}}),,(function(module2,exports2){module2.exports=__webpack_require__(42613)}),(function(module2,exports2){
var core=module2.exports={version:"2.5.7"};typeof __e=="number"&&(__e=core)}),,,,(function(module2,exports2,__nested_webpack_require_63175__){var isObject=__nested_webpack_require_63175__(
34);module2.exports=function(it){if(!isObject(it))throw TypeError(it+" is not an object!");return it}}),,(function(module2,exports2,__webpack_require__2){"use s\
trict";Object.defineProperty(exports2,"__esModule",{value:!0}),exports2.normalizePattern=normalizePattern;function normalizePattern(pattern){let hasVersion=!1,range="\
latest",name=pattern,isScoped=!1;name[0]==="@"&&(isScoped=!0,name=name.slice(1));const parts=name.split("@");return parts.length>1&&(name=parts.shift(),range=parts.
join("@"),range?hasVersion=!0:range="*"),isScoped&&(name=`@${name}`),{name,range,hasVersion}}}),,(function(module2,exports2,__nested_webpack_require_64321__){var dP=__nested_webpack_require_64321__(
50),createDesc=__nested_webpack_require_64321__(106);module2.exports=__nested_webpack_require_64321__(33)?function(object,key,value){return dP.f(object,key,createDesc(
1,value))}:function(object,key,value){return object[key]=value,object}}),(function(module2,exports2,__nested_webpack_require_64680__){var buffer=__nested_webpack_require_64680__(
63),Buffer=buffer.Buffer;function copyProps(src,dst){for(var key in src)dst[key]=src[key]}Buffer.from&&Buffer.alloc&&Buffer.allocUnsafe&&Buffer.allocUnsafeSlow?
module2.exports=buffer:(copyProps(buffer,exports2),exports2.Buffer=SafeBuffer);function SafeBuffer(arg,encodingOrOffset,length){return Buffer(arg,encodingOrOffset,
length)}copyProps(Buffer,SafeBuffer),SafeBuffer.from=function(arg,encodingOrOffset,length){if(typeof arg=="number")throw new TypeError("Argument must not be a n\
umber");return Buffer(arg,encodingOrOffset,length)},SafeBuffer.alloc=function(size,fill,encoding){if(typeof size!="number")throw new TypeError("Argument must be\
 a number");var buf=Buffer(size);return fill!==void 0?typeof encoding=="string"?buf.fill(fill,encoding):buf.fill(fill):buf.fill(0),buf},SafeBuffer.allocUnsafe=function(size){
if(typeof size!="number")throw new TypeError("Argument must be a number");return Buffer(size)},SafeBuffer.allocUnsafeSlow=function(size){if(typeof size!="number")
throw new TypeError("Argument must be a number");return buffer.SlowBuffer(size)}}),(function(module2,exports2,__nested_webpack_require_66293__){module2.exports=
!__nested_webpack_require_66293__(85)(function(){return Object.defineProperty({},"a",{get:function(){return 7}}).a!=7})}),(function(module2,exports2){module2.exports=
function(it){return typeof it=="object"?it!==null:typeof it=="function"}}),(function(module2,exports2){module2.exports={}}),(function(module2,exports2){module2.
exports=__webpack_require__(70857)}),,,,(function(module2,exports2,__webpack_require__2){"use strict";Object.defineProperty(exports2,"__esModule",{value:!0}),exports2.
wait=wait,exports2.promisify=promisify,exports2.queue=queue;function wait(delay){return new Promise(resolve=>{setTimeout(resolve,delay)})}function promisify(fn,firstData){
return function(...args){return new Promise(function(resolve,reject){args.push(function(err,...result){let res=result;result.length<=1&&(res=result[0]),firstData&&
(res=err,err=null),err?reject(err):resolve(res)}),fn.apply(null,args)})}}function queue(arr,promiseProducer,concurrency=1/0){concurrency=Math.min(concurrency,arr.
length),arr=arr.slice();const results=[];let total=arr.length;return total?new Promise((resolve,reject)=>{for(let i=0;i<concurrency;i++)next();function next(){const item=arr.
shift();promiseProducer(item).then(function(result){results.push(result),total--,total===0?resolve(results):arr.length&&next()},reject)}}):Promise.resolve(results)}}),
(function(module2,exports2,__nested_webpack_require_68465__){var global=__nested_webpack_require_68465__(11),core=__nested_webpack_require_68465__(23),ctx=__nested_webpack_require_68465__(
48),hide=__nested_webpack_require_68465__(31),has=__nested_webpack_require_68465__(49),PROTOTYPE="prototype",$export=function(type,name,source){var IS_FORCED=type&
$export.F,IS_GLOBAL=type&$export.G,IS_STATIC=type&$export.S,IS_PROTO=type&$export.P,IS_BIND=type&$export.B,IS_WRAP=type&$export.W,exports3=IS_GLOBAL?core:core[name]||
(core[name]={}),expProto=exports3[PROTOTYPE],target=IS_GLOBAL?global:IS_STATIC?global[name]:(global[name]||{})[PROTOTYPE],key,own,out;IS_GLOBAL&&(source=name);for(key in source)
own=!IS_FORCED&&target&&target[key]!==void 0,!(own&&has(exports3,key))&&(out=own?target[key]:source[key],exports3[key]=IS_GLOBAL&&typeof target[key]!="function"?
source[key]:IS_BIND&&own?ctx(out,global):IS_WRAP&&target[key]==out?(function(C){var F=function(a,b,c){if(this instanceof C){switch(arguments.length){case 0:return new C;case 1:
return new C(a);case 2:return new C(a,b)}return new C(a,b,c)}return C.apply(this,arguments)};return F[PROTOTYPE]=C[PROTOTYPE],F})(out):IS_PROTO&&typeof out=="fu\
nction"?ctx(Function.call,out):out,IS_PROTO&&((exports3.virtual||(exports3.virtual={}))[key]=out,type&$export.R&&expProto&&!expProto[key]&&hide(expProto,key,out)))};
$export.F=1,$export.G=2,$export.S=4,$export.P=8,$export.B=16,$export.W=32,$export.U=64,$export.R=128,module2.exports=$export}),(function(module2,exports2,__nested_webpack_require_70917__){
try{var util=__nested_webpack_require_70917__(2);if(typeof util.inherits!="function")throw"";module2.exports=util.inherits}catch{module2.exports=__nested_webpack_require_70917__(
224)}}),,,(function(module2,exports2,__nested_webpack_require_71206__){"use strict";Object.defineProperty(exports2,"__esModule",{value:!0}),exports2.home=void 0;
var _rootUser;function _load_rootUser(){return _rootUser=_interopRequireDefault(__nested_webpack_require_71206__(169))}function _interopRequireDefault(obj){return obj&&
obj.__esModule?obj:{default:obj}}const path=__nested_webpack_require_71206__(0),home=exports2.home=__nested_webpack_require_71206__(36).homedir(),userHomeDir=(_rootUser||
_load_rootUser()).default?path.resolve("/usr/local/share"):home;exports2.default=userHomeDir}),(function(module2,exports2){module2.exports=function(it){if(typeof it!=
"function")throw TypeError(it+" is not a function!");return it}}),(function(module2,exports2){var toString={}.toString;module2.exports=function(it){return toString.
call(it).slice(8,-1)}}),(function(module2,exports2,__nested_webpack_require_72188__){var aFunction=__nested_webpack_require_72188__(46);module2.exports=function(fn,that,length){
if(aFunction(fn),that===void 0)return fn;switch(length){case 1:return function(a){return fn.call(that,a)};case 2:return function(a,b){return fn.call(that,a,b)};case 3:
return function(a,b,c){return fn.call(that,a,b,c)}}return function(){return fn.apply(that,arguments)}}}),(function(module2,exports2){var hasOwnProperty={}.hasOwnProperty;
module2.exports=function(it,key){return hasOwnProperty.call(it,key)}}),(function(module2,exports2,__nested_webpack_require_72962__){var anObject=__nested_webpack_require_72962__(
27),IE8_DOM_DEFINE=__nested_webpack_require_72962__(184),toPrimitive=__nested_webpack_require_72962__(201),dP=Object.defineProperty;exports2.f=__nested_webpack_require_72962__(
33)?Object.defineProperty:function(O,P,Attributes){if(anObject(O),P=toPrimitive(P,!0),anObject(Attributes),IE8_DOM_DEFINE)try{return dP(O,P,Attributes)}catch{}if("\
get"in Attributes||"set"in Attributes)throw TypeError("Accessors not supported!");return"value"in Attributes&&(O[P]=Attributes.value),O}}),,,,(function(module2,exports2){
module2.exports=__webpack_require__(24434)}),(function(module2,exports2,__nested_webpack_require_73754__){"use strict";const Buffer=__nested_webpack_require_73754__(
32).Buffer,crypto=__nested_webpack_require_73754__(9),Transform=__nested_webpack_require_73754__(17).Transform,SPEC_ALGORITHMS=["sha256","sha384","sha512"],BASE64_REGEX=/^[a-z0-9+/]+(?:=?=?)$/i,
SRI_REGEX=/^([^-]+)-([^?]+)([?\S*]*)$/,STRICT_SRI_REGEX=/^([^-]+)-([A-Za-z0-9+/=]{44,88})(\?[\x21-\x7E]*)*$/,VCHAR_REGEX=/^[\x21-\x7E]+$/;class Hash{get isHash(){
return!0}constructor(hash,opts){const strict=!!(opts&&opts.strict);this.source=hash.trim();const match=this.source.match(strict?STRICT_SRI_REGEX:SRI_REGEX);if(!match||
strict&&!SPEC_ALGORITHMS.some(a=>a===match[1]))return;this.algorithm=match[1],this.digest=match[2];const rawOpts=match[3];this.options=rawOpts?rawOpts.slice(1).
split("?"):[]}hexDigest(){return this.digest&&Buffer.from(this.digest,"base64").toString("hex")}toJSON(){return this.toString()}toString(opts){if(opts&&opts.strict&&
!(SPEC_ALGORITHMS.some(x=>x===this.algorithm)&&this.digest.match(BASE64_REGEX)&&(this.options||[]).every(opt=>opt.match(VCHAR_REGEX))))return"";const options=this.
options&&this.options.length?`?${this.options.join("?")}`:"";return`${this.algorithm}-${this.digest}${options}`}}class Integrity{get isIntegrity(){return!0}toJSON(){
return this.toString()}toString(opts){opts=opts||{};let sep=opts.sep||" ";return opts.strict&&(sep=sep.replace(/\S+/g," ")),Object.keys(this).map(k=>this[k].map(
hash=>Hash.prototype.toString.call(hash,opts)).filter(x=>x.length).join(sep)).filter(x=>x.length).join(sep)}concat(integrity,opts){const other=typeof integrity==
"string"?integrity:stringify(integrity,opts);return parse(`${this.toString(opts)} ${other}`,opts)}hexDigest(){return parse(this,{single:!0}).hexDigest()}match(integrity,opts){
const other=parse(integrity,opts),algo=other.pickAlgorithm(opts);return this[algo]&&other[algo]&&this[algo].find(hash=>other[algo].find(otherhash=>hash.digest===
otherhash.digest))||!1}pickAlgorithm(opts){const pickAlgorithm=opts&&opts.pickAlgorithm||getPrioritizedHash,keys=Object.keys(this);if(!keys.length)throw new Error(
`No algorithms available for ${JSON.stringify(this.toString())}`);return keys.reduce((acc,algo)=>pickAlgorithm(acc,algo)||acc)}}module2.exports.parse=parse;function parse(sri,opts){
if(opts=opts||{},typeof sri=="string")return _parse(sri,opts);if(sri.algorithm&&sri.digest){const fullSri=new Integrity;return fullSri[sri.algorithm]=[sri],_parse(
stringify(fullSri,opts),opts)}else return _parse(stringify(sri,opts),opts)}function _parse(integrity,opts){return opts.single?new Hash(integrity,opts):integrity.
trim().split(/\s+/).reduce((acc,string)=>{const hash=new Hash(string,opts);if(hash.algorithm&&hash.digest){const algo=hash.algorithm;acc[algo]||(acc[algo]=[]),acc[algo].
push(hash)}return acc},new Integrity)}module2.exports.stringify=stringify;function stringify(obj,opts){return obj.algorithm&&obj.digest?Hash.prototype.toString.
call(obj,opts):typeof obj=="string"?stringify(parse(obj,opts),opts):Integrity.prototype.toString.call(obj,opts)}module2.exports.fromHex=fromHex;function fromHex(hexDigest,algorithm,opts){
const optString=opts&&opts.options&&opts.options.length?`?${opts.options.join("?")}`:"";return parse(`${algorithm}-${Buffer.from(hexDigest,"hex").toString("base\
64")}${optString}`,opts)}module2.exports.fromData=fromData;function fromData(data,opts){opts=opts||{};const algorithms=opts.algorithms||["sha512"],optString=opts.
options&&opts.options.length?`?${opts.options.join("?")}`:"";return algorithms.reduce((acc,algo)=>{const digest=crypto.createHash(algo).update(data).digest("bas\
e64"),hash=new Hash(`${algo}-${digest}${optString}`,opts);if(hash.algorithm&&hash.digest){const algo2=hash.algorithm;acc[algo2]||(acc[algo2]=[]),acc[algo2].push(
hash)}return acc},new Integrity)}module2.exports.fromStream=fromStream;function fromStream(stream,opts){opts=opts||{};const P=opts.Promise||Promise,istream=integrityStream(
opts);return new P((resolve,reject)=>{stream.pipe(istream),stream.on("error",reject),istream.on("error",reject);let sri;istream.on("integrity",s=>{sri=s}),istream.
on("end",()=>resolve(sri)),istream.on("data",()=>{})})}module2.exports.checkData=checkData;function checkData(data,sri,opts){if(opts=opts||{},sri=parse(sri,opts),
!Object.keys(sri).length){if(opts.error)throw Object.assign(new Error("No valid integrity hashes to check against"),{code:"EINTEGRITY"});return!1}const algorithm=sri.
pickAlgorithm(opts),digest=crypto.createHash(algorithm).update(data).digest("base64"),newSri=parse({algorithm,digest}),match=newSri.match(sri,opts);if(match||!opts.
error)return match;if(typeof opts.size=="number"&&data.length!==opts.size){const err=new Error(`data size mismatch when checking ${sri}.
  Wanted: ${opts.size}
  Found: ${data.length}`);throw err.code="EBADSIZE",err.found=data.length,err.expected=opts.size,err.sri=sri,err}else{const err=new Error(`Integrity checksum fa\
iled when using ${algorithm}: Wanted ${sri}, but got ${newSri}. (${data.length} bytes)`);throw err.code="EINTEGRITY",err.found=newSri,err.expected=sri,err.algorithm=
algorithm,err.sri=sri,err}}module2.exports.checkStream=checkStream;function checkStream(stream,sri,opts){opts=opts||{};const P=opts.Promise||Promise,checker=integrityStream(
Object.assign({},opts,{integrity:sri}));return new P((resolve,reject)=>{stream.pipe(checker),stream.on("error",reject),checker.on("error",reject);let sri2;checker.
on("verified",s=>{sri2=s}),checker.on("end",()=>resolve(sri2)),checker.on("data",()=>{})})}module2.exports.integrityStream=integrityStream;function integrityStream(opts){
opts=opts||{};const sri=opts.integrity&&parse(opts.integrity,opts),goodSri=sri&&Object.keys(sri).length,algorithm=goodSri&&sri.pickAlgorithm(opts),digests=goodSri&&
sri[algorithm],algorithms=Array.from(new Set((opts.algorithms||["sha512"]).concat(algorithm?[algorithm]:[]))),hashes=algorithms.map(crypto.createHash);let streamSize=0;
const stream=new Transform({transform(chunk,enc,cb){streamSize+=chunk.length,hashes.forEach(h=>h.update(chunk,enc)),cb(null,chunk,enc)}}).on("end",()=>{const optString=opts.
options&&opts.options.length?`?${opts.options.join("?")}`:"",newSri=parse(hashes.map((h,i)=>`${algorithms[i]}-${h.digest("base64")}${optString}`).join(" "),opts),
match=goodSri&&newSri.match(sri,opts);if(typeof opts.size=="number"&&streamSize!==opts.size){const err=new Error(`stream size mismatch when checking ${sri}.
  Wanted: ${opts.size}
  Found: ${streamSize}`);err.code="EBADSIZE",err.found=streamSize,err.expected=opts.size,err.sri=sri,stream.emit("error",err)}else if(opts.integrity&&!match){const err=new Error(
`${sri} integrity checksum failed when using ${algorithm}: wanted ${digests} but got ${newSri}. (${streamSize} bytes)`);err.code="EINTEGRITY",err.found=newSri,err.
expected=digests,err.algorithm=algorithm,err.sri=sri,stream.emit("error",err)}else stream.emit("size",streamSize),stream.emit("integrity",newSri),match&&stream.
emit("verified",match)});return stream}module2.exports.create=createIntegrity;function createIntegrity(opts){opts=opts||{};const algorithms=opts.algorithms||["s\
ha512"],optString=opts.options&&opts.options.length?`?${opts.options.join("?")}`:"",hashes=algorithms.map(crypto.createHash);return{update:function(chunk,enc){return hashes.
forEach(h=>h.update(chunk,enc)),this},digest:function(enc){return algorithms.reduce((acc,algo)=>{const digest=hashes.shift().digest("base64"),hash=new Hash(`${algo}\
-${digest}${optString}`,opts);if(hash.algorithm&&hash.digest){const algo2=hash.algorithm;acc[algo2]||(acc[algo2]=[]),acc[algo2].push(hash)}return acc},new Integrity)}}}
const NODE_HASHES=new Set(crypto.getHashes()),DEFAULT_PRIORITY=["md5","whirlpool","sha1","sha224","sha256","sha384","sha512","sha3","sha3-256","sha3-384","sha3-\
512","sha3_256","sha3_384","sha3_512"].filter(algo=>NODE_HASHES.has(algo));function getPrioritizedHash(algo1,algo2){return DEFAULT_PRIORITY.indexOf(algo1.toLowerCase())>=
DEFAULT_PRIORITY.indexOf(algo2.toLowerCase())?algo1:algo2}}),,,,,(function(module2,exports2,__nested_webpack_require_85443__){module2.exports=minimatch,minimatch.
Minimatch=Minimatch;var path={sep:"/"};try{path=__nested_webpack_require_85443__(0)}catch{}var GLOBSTAR=minimatch.GLOBSTAR=Minimatch.GLOBSTAR={},expand=__nested_webpack_require_85443__(
175),plTypes={"!":{open:"(?:(?!(?:",close:"))[^/]*?)"},"?":{open:"(?:",close:")?"},"+":{open:"(?:",close:")+"},"*":{open:"(?:",close:")*"},"@":{open:"(?:",close:"\
)"}},qmark="[^/]",star=qmark+"*?",twoStarDot="(?:(?!(?:\\/|^)(?:\\.{1,2})($|\\/)).)*?",twoStarNoDot="(?:(?!(?:\\/|^)\\.).)*?",reSpecials=charSet("().*{}+?[]^$\\!");
function charSet(s){return s.split("").reduce(function(set,c){return set[c]=!0,set},{})}var slashSplit=/\/+/;minimatch.filter=filter;function filter(pattern,options){
return options=options||{},function(p,i,list){return minimatch(p,pattern,options)}}function ext(a,b){a=a||{},b=b||{};var t={};return Object.keys(b).forEach(function(k){
t[k]=b[k]}),Object.keys(a).forEach(function(k){t[k]=a[k]}),t}minimatch.defaults=function(def){if(!def||!Object.keys(def).length)return minimatch;var orig=minimatch,
m=function(p,pattern,options){return orig.minimatch(p,pattern,ext(def,options))};return m.Minimatch=function(pattern,options){return new orig.Minimatch(pattern,
ext(def,options))},m},Minimatch.defaults=function(def){return!def||!Object.keys(def).length?Minimatch:minimatch.defaults(def).Minimatch};function minimatch(p,pattern,options){
if(typeof pattern!="string")throw new TypeError("glob pattern string required");return options||(options={}),!options.nocomment&&pattern.charAt(0)==="#"?!1:pattern.
trim()===""?p==="":new Minimatch(pattern,options).match(p)}function Minimatch(pattern,options){if(!(this instanceof Minimatch))return new Minimatch(pattern,options);
if(typeof pattern!="string")throw new TypeError("glob pattern string required");options||(options={}),pattern=pattern.trim(),path.sep!=="/"&&(pattern=pattern.split(
path.sep).join("/")),this.options=options,this.set=[],this.pattern=pattern,this.regexp=null,this.negate=!1,this.comment=!1,this.empty=!1,this.make()}Minimatch.prototype.
debug=function(){},Minimatch.prototype.make=make;function make(){if(!this._made){var pattern=this.pattern,options=this.options;if(!options.nocomment&&pattern.charAt(
0)==="#"){this.comment=!0;return}if(!pattern){this.empty=!0;return}this.parseNegate();var set=this.globSet=this.braceExpand();options.debug&&(this.debug=console.
error),this.debug(this.pattern,set),set=this.globParts=set.map(function(s){return s.split(slashSplit)}),this.debug(this.pattern,set),set=set.map(function(s,si,set2){
return s.map(this.parse,this)},this),this.debug(this.pattern,set),set=set.filter(function(s){return s.indexOf(!1)===-1}),this.debug(this.pattern,set),this.set=set}}
Minimatch.prototype.parseNegate=parseNegate;function parseNegate(){var pattern=this.pattern,negate=!1,options=this.options,negateOffset=0;if(!options.nonegate){
for(var i=0,l=pattern.length;i<l&&pattern.charAt(i)==="!";i++)negate=!negate,negateOffset++;negateOffset&&(this.pattern=pattern.substr(negateOffset)),this.negate=
negate}}minimatch.braceExpand=function(pattern,options){return braceExpand(pattern,options)},Minimatch.prototype.braceExpand=braceExpand;function braceExpand(pattern,options){
if(options||(this instanceof Minimatch?options=this.options:options={}),pattern=typeof pattern>"u"?this.pattern:pattern,typeof pattern>"u")throw new TypeError("\
undefined pattern");return options.nobrace||!pattern.match(/\{.*\}/)?[pattern]:expand(pattern)}Minimatch.prototype.parse=parse;var SUBPARSE={};function parse(pattern,isSub){
if(pattern.length>1024*64)throw new TypeError("pattern is too long");var options=this.options;if(!options.noglobstar&&pattern==="**")return GLOBSTAR;if(pattern===
"")return"";var re="",hasMagic=!!options.nocase,escaping=!1,patternListStack=[],negativeLists=[],stateChar,inClass=!1,reClassStart=-1,classStart=-1,patternStart=pattern.
charAt(0)==="."?"":options.dot?"(?!(?:^|\\/)\\.{1,2}(?:$|\\/))":"(?!\\.)",self2=this;function clearStateChar(){if(stateChar){switch(stateChar){case"*":re+=star,
hasMagic=!0;break;case"?":re+=qmark,hasMagic=!0;break;default:re+="\\"+stateChar;break}self2.debug("clearStateChar %j %j",stateChar,re),stateChar=!1}}for(var i=0,
len=pattern.length,c;i<len&&(c=pattern.charAt(i));i++){if(this.debug("%s	%s %s %j",pattern,i,re,c),escaping&&reSpecials[c]){re+="\\"+c,escaping=!1;continue}switch(c){case"\
/":return!1;case"\\":clearStateChar(),escaping=!0;continue;case"?":case"*":case"+":case"@":case"!":if(this.debug("%s	%s %s %j <-- stateChar",pattern,i,re,c),inClass){
this.debug("  in class"),c==="!"&&i===classStart+1&&(c="^"),re+=c;continue}self2.debug("call clearStateChar %j",stateChar),clearStateChar(),stateChar=c,options.
noext&&clearStateChar();continue;case"(":if(inClass){re+="(";continue}if(!stateChar){re+="\\(";continue}patternListStack.push({type:stateChar,start:i-1,reStart:re.
length,open:plTypes[stateChar].open,close:plTypes[stateChar].close}),re+=stateChar==="!"?"(?:(?!(?:":"(?:",this.debug("plType %j %j",stateChar,re),stateChar=!1;
continue;case")":if(inClass||!patternListStack.length){re+="\\)";continue}clearStateChar(),hasMagic=!0;var pl=patternListStack.pop();re+=pl.close,pl.type==="!"&&
negativeLists.push(pl),pl.reEnd=re.length;continue;case"|":if(inClass||!patternListStack.length||escaping){re+="\\|",escaping=!1;continue}clearStateChar(),re+="\
|";continue;case"[":if(clearStateChar(),inClass){re+="\\"+c;continue}inClass=!0,classStart=i,reClassStart=re.length,re+=c;continue;case"]":if(i===classStart+1||
!inClass){re+="\\"+c,escaping=!1;continue}if(inClass){var cs=pattern.substring(classStart+1,i);try{RegExp("["+cs+"]")}catch{var sp=this.parse(cs,SUBPARSE);re=re.
substr(0,reClassStart)+"\\["+sp[0]+"\\]",hasMagic=hasMagic||sp[1],inClass=!1;continue}}hasMagic=!0,inClass=!1,re+=c;continue;default:clearStateChar(),escaping?escaping=
!1:reSpecials[c]&&!(c==="^"&&inClass)&&(re+="\\"),re+=c}}for(inClass&&(cs=pattern.substr(classStart+1),sp=this.parse(cs,SUBPARSE),re=re.substr(0,reClassStart)+"\
\\["+sp[0],hasMagic=hasMagic||sp[1]),pl=patternListStack.pop();pl;pl=patternListStack.pop()){var tail=re.slice(pl.reStart+pl.open.length);this.debug("setting ta\
il",re,pl),tail=tail.replace(/((?:\\{2}){0,64})(\\?)\|/g,function(_,$1,$2){return $2||($2="\\"),$1+$1+$2+"|"}),this.debug(`tail=%j
   %s`,tail,tail,pl,re);var t=pl.type==="*"?star:pl.type==="?"?qmark:"\\"+pl.type;hasMagic=!0,re=re.slice(0,pl.reStart)+t+"\\("+tail}clearStateChar(),escaping&&
(re+="\\\\");var addPatternStart=!1;switch(re.charAt(0)){case".":case"[":case"(":addPatternStart=!0}for(var n=negativeLists.length-1;n>-1;n--){var nl=negativeLists[n],
nlBefore=re.slice(0,nl.reStart),nlFirst=re.slice(nl.reStart,nl.reEnd-8),nlLast=re.slice(nl.reEnd-8,nl.reEnd),nlAfter=re.slice(nl.reEnd);nlLast+=nlAfter;var openParensBefore=nlBefore.
split("(").length-1,cleanAfter=nlAfter;for(i=0;i<openParensBefore;i++)cleanAfter=cleanAfter.replace(/\)[+*?]?/,"");nlAfter=cleanAfter;var dollar="";nlAfter===""&&
isSub!==SUBPARSE&&(dollar="$");var newRe=nlBefore+nlFirst+nlAfter+dollar+nlLast;re=newRe}if(re!==""&&hasMagic&&(re="(?=.)"+re),addPatternStart&&(re=patternStart+
re),isSub===SUBPARSE)return[re,hasMagic];if(!hasMagic)return globUnescape(pattern);var flags=options.nocase?"i":"";try{var regExp=new RegExp("^"+re+"$",flags)}catch{
return new RegExp("$.")}return regExp._glob=pattern,regExp._src=re,regExp}minimatch.makeRe=function(pattern,options){return new Minimatch(pattern,options||{}).makeRe()},
Minimatch.prototype.makeRe=makeRe;function makeRe(){if(this.regexp||this.regexp===!1)return this.regexp;var set=this.set;if(!set.length)return this.regexp=!1,this.
regexp;var options=this.options,twoStar=options.noglobstar?star:options.dot?twoStarDot:twoStarNoDot,flags=options.nocase?"i":"",re=set.map(function(pattern){return pattern.
map(function(p){return p===GLOBSTAR?twoStar:typeof p=="string"?regExpEscape(p):p._src}).join("\\/")}).join("|");re="^(?:"+re+")$",this.negate&&(re="^(?!"+re+").\
*$");try{this.regexp=new RegExp(re,flags)}catch{this.regexp=!1}return this.regexp}minimatch.match=function(list,pattern,options){options=options||{};var mm=new Minimatch(
pattern,options);return list=list.filter(function(f){return mm.match(f)}),mm.options.nonull&&!list.length&&list.push(pattern),list},Minimatch.prototype.match=match;
function match(f,partial){if(this.debug("match",f,this.pattern),this.comment)return!1;if(this.empty)return f==="";if(f==="/"&&partial)return!0;var options=this.
options;path.sep!=="/"&&(f=f.split(path.sep).join("/")),f=f.split(slashSplit),this.debug(this.pattern,"split",f);var set=this.set;this.debug(this.pattern,"set",
set);var filename,i;for(i=f.length-1;i>=0&&(filename=f[i],!filename);i--);for(i=0;i<set.length;i++){var pattern=set[i],file=f;options.matchBase&&pattern.length===
1&&(file=[filename]);var hit=this.matchOne(file,pattern,partial);if(hit)return options.flipNegate?!0:!this.negate}return options.flipNegate?!1:this.negate}Minimatch.
prototype.matchOne=function(file,pattern,partial){var options=this.options;this.debug("matchOne",{this:this,file,pattern}),this.debug("matchOne",file.length,pattern.
length);for(var fi=0,pi=0,fl=file.length,pl=pattern.length;fi<fl&&pi<pl;fi++,pi++){this.debug("matchOne loop");var p=pattern[pi],f=file[fi];if(this.debug(pattern,
p,f),p===!1)return!1;if(p===GLOBSTAR){this.debug("GLOBSTAR",[pattern,p,f]);var fr=fi,pr=pi+1;if(pr===pl){for(this.debug("** at the end");fi<fl;fi++)if(file[fi]===
"."||file[fi]===".."||!options.dot&&file[fi].charAt(0)===".")return!1;return!0}for(;fr<fl;){var swallowee=file[fr];if(this.debug(`
globstar while`,file,fr,pattern,pr,swallowee),this.matchOne(file.slice(fr),pattern.slice(pr),partial))return this.debug("globstar found match!",fr,fl,swallowee),
!0;if(swallowee==="."||swallowee===".."||!options.dot&&swallowee.charAt(0)==="."){this.debug("dot detected!",file,fr,pattern,pr);break}this.debug("globstar swal\
low a segment, and continue"),fr++}return!!(partial&&(this.debug(`
>>> no match, partial?`,file,fr,pattern,pr),fr===fl))}var hit;if(typeof p=="string"?(options.nocase?hit=f.toLowerCase()===p.toLowerCase():hit=f===p,this.debug("\
string match",p,f,hit)):(hit=f.match(p),this.debug("pattern match",p,f,hit)),!hit)return!1}if(fi===fl&&pi===pl)return!0;if(fi===fl)return partial;if(pi===pl){var emptyFileEnd=fi===
fl-1&&file[fi]==="";return emptyFileEnd}throw new Error("wtf?")};function globUnescape(s){return s.replace(/\\(.)/g,"$1")}function regExpEscape(s){return s.replace(
/[-[\]{}()*+?.,\\^$|#\s]/g,"\\$&")}}),(function(module2,exports2,__nested_webpack_require_110873__){var wrappy=__nested_webpack_require_110873__(123);module2.exports=
wrappy(once),module2.exports.strict=wrappy(onceStrict),once.proto=once(function(){Object.defineProperty(Function.prototype,"once",{value:function(){return once(
this)},configurable:!0}),Object.defineProperty(Function.prototype,"onceStrict",{value:function(){return onceStrict(this)},configurable:!0})});function once(fn){
var f=function(){return f.called?f.value:(f.called=!0,f.value=fn.apply(this,arguments))};return f.called=!1,f}function onceStrict(fn){var f=function(){if(f.called)
throw new Error(f.onceError);return f.called=!0,f.value=fn.apply(this,arguments)},name=fn.name||"Function wrapped with `once`";return f.onceError=name+" shouldn\
't be called more than once",f.called=!1,f}}),,(function(module2,exports2){module2.exports=__webpack_require__(20181)}),,,,(function(module2,exports2){module2.exports=
function(it){if(it==null)throw TypeError("Can't call method on  "+it);return it}}),(function(module2,exports2,__nested_webpack_require_112244__){var isObject=__nested_webpack_require_112244__(
34),document2=__nested_webpack_require_112244__(11).document,is=isObject(document2)&&isObject(document2.createElement);module2.exports=function(it){return is?document2.
createElement(it):{}}}),(function(module2,exports2){module2.exports=!0}),(function(module2,exports2,__nested_webpack_require_112694__){"use strict";var aFunction=__nested_webpack_require_112694__(
46);function PromiseCapability(C){var resolve,reject;this.promise=new C(function($$resolve,$$reject){if(resolve!==void 0||reject!==void 0)throw TypeError("Bad P\
romise constructor");resolve=$$resolve,reject=$$reject}),this.resolve=aFunction(resolve),this.reject=aFunction(reject)}module2.exports.f=function(C){return new PromiseCapability(
C)}}),(function(module2,exports2,__nested_webpack_require_113276__){var def=__nested_webpack_require_113276__(50).f,has=__nested_webpack_require_113276__(49),TAG=__nested_webpack_require_113276__(
13)("toStringTag");module2.exports=function(it,tag,stat){it&&!has(it=stat?it:it.prototype,TAG)&&def(it,TAG,{configurable:!0,value:tag})}}),(function(module2,exports2,__nested_webpack_require_113628__){
var shared=__nested_webpack_require_113628__(107)("keys"),uid=__nested_webpack_require_113628__(111);module2.exports=function(key){return shared[key]||(shared[key]=
uid(key))}}),(function(module2,exports2){var ceil=Math.ceil,floor=Math.floor;module2.exports=function(it){return isNaN(it=+it)?0:(it>0?floor:ceil)(it)}}),(function(module2,exports2,__nested_webpack_require_114094__){
var IObject=__nested_webpack_require_114094__(131),defined=__nested_webpack_require_114094__(67);module2.exports=function(it){return IObject(defined(it))}}),(function(module2,exports2,__nested_webpack_require_114394__){
module2.exports=glob;var fs=__nested_webpack_require_114394__(3),rp=__nested_webpack_require_114394__(114),minimatch=__nested_webpack_require_114394__(60),Minimatch=minimatch.
Minimatch,inherits=__nested_webpack_require_114394__(42),EE=__nested_webpack_require_114394__(54).EventEmitter,path=__nested_webpack_require_114394__(0),assert=__nested_webpack_require_114394__(
22),isAbsolute=__nested_webpack_require_114394__(76),globSync=__nested_webpack_require_114394__(218),common=__nested_webpack_require_114394__(115),alphasort=common.
alphasort,alphasorti=common.alphasorti,setopts=common.setopts,ownProp=common.ownProp,inflight=__nested_webpack_require_114394__(223),util=__nested_webpack_require_114394__(
2),childrenIgnored=common.childrenIgnored,isIgnored=common.isIgnored,once=__nested_webpack_require_114394__(61);function glob(pattern,options,cb){if(typeof options==
"function"&&(cb=options,options={}),options||(options={}),options.sync){if(cb)throw new TypeError("callback provided to sync glob");return globSync(pattern,options)}
return new Glob(pattern,options,cb)}glob.sync=globSync;var GlobSync=glob.GlobSync=globSync.GlobSync;glob.glob=glob;function extend(origin,add){if(add===null||typeof add!=
"object")return origin;for(var keys=Object.keys(add),i=keys.length;i--;)origin[keys[i]]=add[keys[i]];return origin}glob.hasMagic=function(pattern,options_){var options=extend(
{},options_);options.noprocess=!0;var g=new Glob(pattern,options),set=g.minimatch.set;if(!pattern)return!1;if(set.length>1)return!0;for(var j=0;j<set[0].length;j++)
if(typeof set[0][j]!="string")return!0;return!1},glob.Glob=Glob,inherits(Glob,EE);function Glob(pattern,options,cb){if(typeof options=="function"&&(cb=options,options=
null),options&&options.sync){if(cb)throw new TypeError("callback provided to sync glob");return new GlobSync(pattern,options)}if(!(this instanceof Glob))return new Glob(
pattern,options,cb);setopts(this,pattern,options),this._didRealPath=!1;var n=this.minimatch.set.length;this.matches=new Array(n),typeof cb=="function"&&(cb=once(
cb),this.on("error",cb),this.on("end",function(matches){cb(null,matches)}));var self2=this;if(this._processing=0,this._emitQueue=[],this._processQueue=[],this.paused=
!1,this.noprocess)return this;if(n===0)return done();for(var sync=!0,i=0;i<n;i++)this._process(this.minimatch.set[i],i,!1,done);sync=!1;function done(){--self2.
_processing,self2._processing<=0&&(sync?process.nextTick(function(){self2._finish()}):self2._finish())}}Glob.prototype._finish=function(){if(assert(this instanceof
Glob),!this.aborted){if(this.realpath&&!this._didRealpath)return this._realpath();common.finish(this),this.emit("end",this.found)}},Glob.prototype._realpath=function(){
if(this._didRealpath)return;this._didRealpath=!0;var n=this.matches.length;if(n===0)return this._finish();for(var self2=this,i=0;i<this.matches.length;i++)this.
_realpathSet(i,next);function next(){--n===0&&self2._finish()}},Glob.prototype._realpathSet=function(index,cb){var matchset=this.matches[index];if(!matchset)return cb();
var found=Object.keys(matchset),self2=this,n=found.length;if(n===0)return cb();var set=this.matches[index]=Object.create(null);found.forEach(function(p,i){p=self2.
_makeAbs(p),rp.realpath(p,self2.realpathCache,function(er,real){er?er.syscall==="stat"?set[p]=!0:self2.emit("error",er):set[real]=!0,--n===0&&(self2.matches[index]=
set,cb())})})},Glob.prototype._mark=function(p){return common.mark(this,p)},Glob.prototype._makeAbs=function(f){return common.makeAbs(this,f)},Glob.prototype.abort=
function(){this.aborted=!0,this.emit("abort")},Glob.prototype.pause=function(){this.paused||(this.paused=!0,this.emit("pause"))},Glob.prototype.resume=function(){
if(this.paused){if(this.emit("resume"),this.paused=!1,this._emitQueue.length){var eq=this._emitQueue.slice(0);this._emitQueue.length=0;for(var i=0;i<eq.length;i++){
var e=eq[i];this._emitMatch(e[0],e[1])}}if(this._processQueue.length){var pq=this._processQueue.slice(0);this._processQueue.length=0;for(var i=0;i<pq.length;i++){
var p=pq[i];this._processing--,this._process(p[0],p[1],p[2],p[3])}}}},Glob.prototype._process=function(pattern,index,inGlobStar,cb){if(assert(this instanceof Glob),
assert(typeof cb=="function"),!this.aborted){if(this._processing++,this.paused){this._processQueue.push([pattern,index,inGlobStar,cb]);return}for(var n=0;typeof pattern[n]==
"string";)n++;var prefix;switch(n){case pattern.length:this._processSimple(pattern.join("/"),index,cb);return;case 0:prefix=null;break;default:prefix=pattern.slice(
0,n).join("/");break}var remain=pattern.slice(n),read;prefix===null?read=".":((isAbsolute(prefix)||isAbsolute(pattern.join("/")))&&(!prefix||!isAbsolute(prefix))&&
(prefix="/"+prefix),read=prefix);var abs=this._makeAbs(read);if(childrenIgnored(this,read))return cb();var isGlobStar=remain[0]===minimatch.GLOBSTAR;isGlobStar?
this._processGlobStar(prefix,read,abs,remain,index,inGlobStar,cb):this._processReaddir(prefix,read,abs,remain,index,inGlobStar,cb)}},Glob.prototype._processReaddir=
function(prefix,read,abs,remain,index,inGlobStar,cb){var self2=this;this._readdir(abs,inGlobStar,function(er,entries){return self2._processReaddir2(prefix,read,
abs,remain,index,inGlobStar,entries,cb)})},Glob.prototype._processReaddir2=function(prefix,read,abs,remain,index,inGlobStar,entries,cb){if(!entries)return cb();
for(var pn=remain[0],negate=!!this.minimatch.negate,rawGlob=pn._glob,dotOk=this.dot||rawGlob.charAt(0)===".",matchedEntries=[],i=0;i<entries.length;i++){var e=entries[i];
if(e.charAt(0)!=="."||dotOk){var m;negate&&!prefix?m=!e.match(pn):m=e.match(pn),m&&matchedEntries.push(e)}}var len=matchedEntries.length;if(len===0)return cb();
if(remain.length===1&&!this.mark&&!this.stat){this.matches[index]||(this.matches[index]=Object.create(null));for(var i=0;i<len;i++){var e=matchedEntries[i];prefix&&
(prefix!=="/"?e=prefix+"/"+e:e=prefix+e),e.charAt(0)==="/"&&!this.nomount&&(e=path.join(this.root,e)),this._emitMatch(index,e)}return cb()}remain.shift();for(var i=0;i<
len;i++){var e=matchedEntries[i],newPattern;prefix&&(prefix!=="/"?e=prefix+"/"+e:e=prefix+e),this._process([e].concat(remain),index,inGlobStar,cb)}cb()},Glob.prototype.
_emitMatch=function(index,e){if(!this.aborted&&!isIgnored(this,e)){if(this.paused){this._emitQueue.push([index,e]);return}var abs=isAbsolute(e)?e:this._makeAbs(
e);if(this.mark&&(e=this._mark(e)),this.absolute&&(e=abs),!this.matches[index][e]){if(this.nodir){var c=this.cache[abs];if(c==="DIR"||Array.isArray(c))return}this.
matches[index][e]=!0;var st=this.statCache[abs];st&&this.emit("stat",e,st),this.emit("match",e)}}},Glob.prototype._readdirInGlobStar=function(abs,cb){if(this.aborted)
return;if(this.follow)return this._readdir(abs,!1,cb);var lstatkey="lstat\0"+abs,self2=this,lstatcb=inflight(lstatkey,lstatcb_);lstatcb&&fs.lstat(abs,lstatcb);function lstatcb_(er,lstat){
if(er&&er.code==="ENOENT")return cb();var isSym=lstat&&lstat.isSymbolicLink();self2.symlinks[abs]=isSym,!isSym&&lstat&&!lstat.isDirectory()?(self2.cache[abs]="F\
ILE",cb()):self2._readdir(abs,!1,cb)}},Glob.prototype._readdir=function(abs,inGlobStar,cb){if(!this.aborted&&(cb=inflight("readdir\0"+abs+"\0"+inGlobStar,cb),!!cb)){
if(inGlobStar&&!ownProp(this.symlinks,abs))return this._readdirInGlobStar(abs,cb);if(ownProp(this.cache,abs)){var c=this.cache[abs];if(!c||c==="FILE")return cb();
if(Array.isArray(c))return cb(null,c)}var self2=this;fs.readdir(abs,readdirCb(this,abs,cb))}};function readdirCb(self2,abs,cb){return function(er,entries){er?self2.
_readdirError(abs,er,cb):self2._readdirEntries(abs,entries,cb)}}Glob.prototype._readdirEntries=function(abs,entries,cb){if(!this.aborted){if(!this.mark&&!this.stat)
for(var i=0;i<entries.length;i++){var e=entries[i];abs==="/"?e=abs+e:e=abs+"/"+e,this.cache[e]=!0}return this.cache[abs]=entries,cb(null,entries)}},Glob.prototype.
_readdirError=function(f,er,cb){if(!this.aborted){switch(er.code){case"ENOTSUP":case"ENOTDIR":var abs=this._makeAbs(f);if(this.cache[abs]="FILE",abs===this.cwdAbs){
var error=new Error(er.code+" invalid cwd "+this.cwd);error.path=this.cwd,error.code=er.code,this.emit("error",error),this.abort()}break;case"ENOENT":case"ELOOP":case"\
ENAMETOOLONG":case"UNKNOWN":this.cache[this._makeAbs(f)]=!1;break;default:this.cache[this._makeAbs(f)]=!1,this.strict&&(this.emit("error",er),this.abort()),this.
silent||console.error("glob error",er);break}return cb()}},Glob.prototype._processGlobStar=function(prefix,read,abs,remain,index,inGlobStar,cb){var self2=this;this.
_readdir(abs,inGlobStar,function(er,entries){self2._processGlobStar2(prefix,read,abs,remain,index,inGlobStar,entries,cb)})},Glob.prototype._processGlobStar2=function(prefix,read,abs,remain,index,inGlobStar,entries,cb){
if(!entries)return cb();var remainWithoutGlobStar=remain.slice(1),gspref=prefix?[prefix]:[],noGlobStar=gspref.concat(remainWithoutGlobStar);this._process(noGlobStar,
index,!1,cb);var isSym=this.symlinks[abs],len=entries.length;if(isSym&&inGlobStar)return cb();for(var i=0;i<len;i++){var e=entries[i];if(!(e.charAt(0)==="."&&!this.
dot)){var instead=gspref.concat(entries[i],remainWithoutGlobStar);this._process(instead,index,!0,cb);var below=gspref.concat(entries[i],remain);this._process(below,
index,!0,cb)}}cb()},Glob.prototype._processSimple=function(prefix,index,cb){var self2=this;this._stat(prefix,function(er,exists){self2._processSimple2(prefix,index,
er,exists,cb)})},Glob.prototype._processSimple2=function(prefix,index,er,exists,cb){if(this.matches[index]||(this.matches[index]=Object.create(null)),!exists)return cb();
if(prefix&&isAbsolute(prefix)&&!this.nomount){var trail=/[\/\\]$/.test(prefix);prefix.charAt(0)==="/"?prefix=path.join(this.root,prefix):(prefix=path.resolve(this.
root,prefix),trail&&(prefix+="/"))}process.platform==="win32"&&(prefix=prefix.replace(/\\/g,"/")),this._emitMatch(index,prefix),cb()},Glob.prototype._stat=function(f,cb){
var abs=this._makeAbs(f),needDir=f.slice(-1)==="/";if(f.length>this.maxLength)return cb();if(!this.stat&&ownProp(this.cache,abs)){var c=this.cache[abs];if(Array.
isArray(c)&&(c="DIR"),!needDir||c==="DIR")return cb(null,c);if(needDir&&c==="FILE")return cb()}var exists,stat=this.statCache[abs];if(stat!==void 0){if(stat===!1)
return cb(null,stat);var type=stat.isDirectory()?"DIR":"FILE";return needDir&&type==="FILE"?cb():cb(null,type,stat)}var self2=this,statcb=inflight("stat\0"+abs,
lstatcb_);statcb&&fs.lstat(abs,statcb);function lstatcb_(er,lstat){if(lstat&&lstat.isSymbolicLink())return fs.stat(abs,function(er2,stat2){er2?self2._stat2(f,abs,
null,lstat,cb):self2._stat2(f,abs,er2,stat2,cb)});self2._stat2(f,abs,er,lstat,cb)}},Glob.prototype._stat2=function(f,abs,er,stat,cb){if(er&&(er.code==="ENOENT"||
er.code==="ENOTDIR"))return this.statCache[abs]=!1,cb();var needDir=f.slice(-1)==="/";if(this.statCache[abs]=stat,abs.slice(-1)==="/"&&stat&&!stat.isDirectory())
return cb(null,!1,stat);var c=!0;return stat&&(c=stat.isDirectory()?"DIR":"FILE"),this.cache[abs]=this.cache[abs]||c,needDir&&c==="FILE"?cb():cb(null,c,stat)}}),
(function(module2,exports2,__webpack_require__2){"use strict";function posix(path){return path.charAt(0)==="/"}function win32(path){var splitDeviceRe=/^([a-zA-Z]:|[\\\/]{2}[^\\\/]+[\\\/]+[^\\\/]+)?([\\\/])?([\s\S]*?)$/,
result=splitDeviceRe.exec(path),device=result[1]||"",isUnc=!!(device&&device.charAt(1)!==":");return!!(result[2]||isUnc)}module2.exports=process.platform==="win\
32"?win32:posix,module2.exports.posix=posix,module2.exports.win32=win32}),,,(function(module2,exports2){module2.exports=__webpack_require__(52018)}),,(function(module2,exports2,__nested_webpack_require_134773__){
"use strict";Object.defineProperty(exports2,"__esModule",{value:!0}),exports2.default=function(str,fileLoc="lockfile"){return str=(0,(_stripBom||_load_stripBom()).
default)(str),hasMergeConflicts(str)?parseWithConflict(str,fileLoc):{type:"success",object:parse(str,fileLoc)}};var _util;function _load_util(){return _util=_interopRequireDefault(
__nested_webpack_require_134773__(2))}var _invariant;function _load_invariant(){return _invariant=_interopRequireDefault(__nested_webpack_require_134773__(7))}var _stripBom;
function _load_stripBom(){return _stripBom=_interopRequireDefault(__nested_webpack_require_134773__(122))}var _constants;function _load_constants(){return _constants=
__nested_webpack_require_134773__(6)}var _errors;function _load_errors(){return _errors=__nested_webpack_require_134773__(4)}var _map;function _load_map(){return _map=
_interopRequireDefault(__nested_webpack_require_134773__(20))}function _interopRequireDefault(obj){return obj&&obj.__esModule?obj:{default:obj}}const VERSION_REGEX=/^yarn lockfile v(\d+)$/,
TOKEN_TYPES={boolean:"BOOLEAN",string:"STRING",identifier:"IDENTIFIER",eof:"EOF",colon:"COLON",newline:"NEWLINE",comment:"COMMENT",indent:"INDENT",invalid:"INVA\
LID",number:"NUMBER",comma:"COMMA"},VALID_PROP_VALUE_TOKENS=[TOKEN_TYPES.boolean,TOKEN_TYPES.string,TOKEN_TYPES.number];function isValidPropValueToken(token){return VALID_PROP_VALUE_TOKENS.
indexOf(token.type)>=0}function*tokenise(input){let lastNewline=!1,line=1,col=0;function buildToken(type,value){return{line,col,type,value}}for(;input.length;){
let chop=0;if(input[0]===`
`||input[0]==="\r")chop++,input[1]===`
`&&chop++,line++,col=0,yield buildToken(TOKEN_TYPES.newline);else if(input[0]==="#"){chop++;let val="";for(;input[chop]!==`
`;)val+=input[chop],chop++;yield buildToken(TOKEN_TYPES.comment,val)}else if(input[0]===" ")if(lastNewline){let indent="";for(let i=0;input[i]===" ";i++)indent+=
input[i];if(indent.length%2)throw new TypeError("Invalid number of spaces");chop=indent.length,yield buildToken(TOKEN_TYPES.indent,indent.length/2)}else chop++;else if(input[0]===
'"'){let val="";for(let i=0;;i++){const currentChar=input[i];if(val+=currentChar,i>0&&currentChar==='"'&&!(input[i-1]==="\\"&&input[i-2]!=="\\"))break}chop=val.
length;try{yield buildToken(TOKEN_TYPES.string,JSON.parse(val))}catch(err){if(err instanceof SyntaxError)yield buildToken(TOKEN_TYPES.invalid);else throw err}}else if(/^[0-9]/.
test(input)){let val="";for(let i=0;/^[0-9]$/.test(input[i]);i++)val+=input[i];chop=val.length,yield buildToken(TOKEN_TYPES.number,+val)}else if(/^true/.test(input))
yield buildToken(TOKEN_TYPES.boolean,!0),chop=4;else if(/^false/.test(input))yield buildToken(TOKEN_TYPES.boolean,!1),chop=5;else if(input[0]===":")yield buildToken(
TOKEN_TYPES.colon),chop++;else if(input[0]===",")yield buildToken(TOKEN_TYPES.comma),chop++;else if(/^[a-zA-Z\/-]/g.test(input)){let name="";for(let i=0;i<input.
length;i++){const char=input[i];if(char===":"||char===" "||char===`
`||char==="\r"||char===",")break;name+=char}chop=name.length,yield buildToken(TOKEN_TYPES.string,name)}else yield buildToken(TOKEN_TYPES.invalid);chop||(yield buildToken(
TOKEN_TYPES.invalid)),col+=chop,lastNewline=input[0]===`
`||input[0]==="\r"&&input[1]===`
`,input=input.slice(chop)}yield buildToken(TOKEN_TYPES.eof)}class Parser{constructor(input,fileLoc="lockfile"){this.comments=[],this.tokens=tokenise(input),this.
fileLoc=fileLoc}onComment(token){const value=token.value;(0,(_invariant||_load_invariant()).default)(typeof value=="string","expected token value to be a string");
const comment=value.trim(),versionMatch=comment.match(VERSION_REGEX);if(versionMatch){const version=+versionMatch[1];if(version>(_constants||_load_constants()).
LOCKFILE_VERSION)throw new(_errors||_load_errors()).MessageError(`Can't install from a lockfile of version ${version} as you're on an old yarn version that only\
 supports versions up to ${(_constants||_load_constants()).LOCKFILE_VERSION}. Run \`$ yarn self-update\` to upgrade to the latest version.`)}this.comments.push(
comment)}next(){const item=this.tokens.next();(0,(_invariant||_load_invariant()).default)(item,"expected a token");const done=item.done,value=item.value;if(done||
!value)throw new Error("No more tokens");return value.type===TOKEN_TYPES.comment?(this.onComment(value),this.next()):this.token=value}unexpected(msg="Unexpected\
 token"){throw new SyntaxError(`${msg} ${this.token.line}:${this.token.col} in ${this.fileLoc}`)}expect(tokType){this.token.type===tokType?this.next():this.unexpected()}eat(tokType){
return this.token.type===tokType?(this.next(),!0):!1}parse(indent=0){const obj=(0,(_map||_load_map()).default)();for(;;){const propToken=this.token;if(propToken.
type===TOKEN_TYPES.newline){const nextToken=this.next();if(!indent)continue;if(nextToken.type!==TOKEN_TYPES.indent)break;if(nextToken.value===indent)this.next();else
break}else if(propToken.type===TOKEN_TYPES.indent)if(propToken.value===indent)this.next();else break;else{if(propToken.type===TOKEN_TYPES.eof)break;if(propToken.
type===TOKEN_TYPES.string){const key=propToken.value;(0,(_invariant||_load_invariant()).default)(key,"Expected a key");const keys=[key];for(this.next();this.token.
type===TOKEN_TYPES.comma;){this.next();const keyToken=this.token;keyToken.type!==TOKEN_TYPES.string&&this.unexpected("Expected string");const key2=keyToken.value;
(0,(_invariant||_load_invariant()).default)(key2,"Expected a key"),keys.push(key2),this.next()}const valToken=this.token;if(valToken.type===TOKEN_TYPES.colon){this.
next();const val=this.parse(indent+1);for(var _iterator=keys,_isArray=Array.isArray(_iterator),_i=0,_iterator=_isArray?_iterator:_iterator[Symbol.iterator]();;){
var _ref;if(_isArray){if(_i>=_iterator.length)break;_ref=_iterator[_i++]}else{if(_i=_iterator.next(),_i.done)break;_ref=_i.value}const key2=_ref;obj[key2]=val}if(indent&&
this.token.type!==TOKEN_TYPES.indent)break}else if(isValidPropValueToken(valToken)){for(var _iterator2=keys,_isArray2=Array.isArray(_iterator2),_i2=0,_iterator2=_isArray2?
_iterator2:_iterator2[Symbol.iterator]();;){var _ref2;if(_isArray2){if(_i2>=_iterator2.length)break;_ref2=_iterator2[_i2++]}else{if(_i2=_iterator2.next(),_i2.done)
break;_ref2=_i2.value}const key2=_ref2;obj[key2]=valToken.value}this.next()}else this.unexpected("Invalid value type")}else this.unexpected(`Unknown token: ${(_util||
_load_util()).default.inspect(propToken)}`)}}return obj}}const MERGE_CONFLICT_ANCESTOR="|||||||",MERGE_CONFLICT_END=">>>>>>>",MERGE_CONFLICT_SEP="=======",MERGE_CONFLICT_START="\
<<<<<<<";function extractConflictVariants(str){const variants=[[],[]],lines=str.split(/\r?\n/g);let skip=!1;for(;lines.length;){const line=lines.shift();if(line.
startsWith(MERGE_CONFLICT_START)){for(;lines.length;){const conflictLine=lines.shift();if(conflictLine===MERGE_CONFLICT_SEP){skip=!1;break}else if(skip||conflictLine.
startsWith(MERGE_CONFLICT_ANCESTOR)){skip=!0;continue}else variants[0].push(conflictLine)}for(;lines.length;){const conflictLine=lines.shift();if(conflictLine.startsWith(
MERGE_CONFLICT_END))break;variants[1].push(conflictLine)}}else variants[0].push(line),variants[1].push(line)}return[variants[0].join(`
`),variants[1].join(`
`)]}function hasMergeConflicts(str){return str.includes(MERGE_CONFLICT_START)&&str.includes(MERGE_CONFLICT_SEP)&&str.includes(MERGE_CONFLICT_END)}function parse(str,fileLoc){
const parser=new Parser(str,fileLoc);return parser.next(),parser.parse()}function parseWithConflict(str,fileLoc){const variants=extractConflictVariants(str);try{
return{type:"merge",object:Object.assign({},parse(variants[0],fileLoc),parse(variants[1],fileLoc))}}catch(err){if(err instanceof SyntaxError)return{type:"confli\
ct",object:{}};throw err}}}),,,(function(module2,exports2,__nested_webpack_require_146655__){"use strict";Object.defineProperty(exports2,"__esModule",{value:!0});
var _map;function _load_map(){return _map=_interopRequireDefault(__nested_webpack_require_146655__(20))}function _interopRequireDefault(obj){return obj&&obj.__esModule?
obj:{default:obj}}const debug=__nested_webpack_require_146655__(212)("yarn");class BlockingQueue{constructor(alias,maxConcurrency=1/0){this.concurrencyQueue=[],
this.maxConcurrency=maxConcurrency,this.runningCount=0,this.warnedStuck=!1,this.alias=alias,this.first=!0,this.running=(0,(_map||_load_map()).default)(),this.queue=
(0,(_map||_load_map()).default)(),this.stuckTick=this.stuckTick.bind(this)}stillActive(){this.stuckTimer&&clearTimeout(this.stuckTimer),this.stuckTimer=setTimeout(
this.stuckTick,5e3),this.stuckTimer.unref&&this.stuckTimer.unref()}stuckTick(){this.runningCount===1&&(this.warnedStuck=!0,debug(`The ${JSON.stringify(this.alias)}\
 blocking queue may be stuck. 5 seconds without any activity with 1 worker: ${Object.keys(this.running)[0]}`))}push(key,factory){return this.first?this.first=!1:
this.stillActive(),new Promise((resolve,reject)=>{(this.queue[key]=this.queue[key]||[]).push({factory,resolve,reject}),this.running[key]||this.shift(key)})}shift(key){
this.running[key]&&(delete this.running[key],this.runningCount--,this.stuckTimer&&(clearTimeout(this.stuckTimer),this.stuckTimer=null),this.warnedStuck&&(this.warnedStuck=
!1,debug(`${JSON.stringify(this.alias)} blocking queue finally resolved. Nothing to worry about.`)));const queue=this.queue[key];if(!queue)return;var _queue$shift=queue.
shift();const resolve=_queue$shift.resolve,reject=_queue$shift.reject,factory=_queue$shift.factory;queue.length||delete this.queue[key];const next=()=>{this.shift(
key),this.shiftConcurrencyQueue()},run=()=>{this.running[key]=!0,this.runningCount++,factory().then(function(val){return resolve(val),next(),null}).catch(function(err){
reject(err),next()})};this.maybePushConcurrencyQueue(run)}maybePushConcurrencyQueue(run){this.runningCount<this.maxConcurrency?run():this.concurrencyQueue.push(
run)}shiftConcurrencyQueue(){if(this.runningCount<this.maxConcurrency){const fn=this.concurrencyQueue.shift();fn&&fn()}}}exports2.default=BlockingQueue}),(function(module2,exports2){
module2.exports=function(exec){try{return!!exec()}catch{return!0}}}),,,,,,,,,,,,,,,(function(module2,exports2,__nested_webpack_require_150302__){var cof=__nested_webpack_require_150302__(
47),TAG=__nested_webpack_require_150302__(13)("toStringTag"),ARG=cof((function(){return arguments})())=="Arguments",tryGet=function(it,key){try{return it[key]}catch{}};
module2.exports=function(it){var O,T,B;return it===void 0?"Undefined":it===null?"Null":typeof(T=tryGet(O=Object(it),TAG))=="string"?T:ARG?cof(O):(B=cof(O))=="Ob\
ject"&&typeof O.callee=="function"?"Arguments":B}}),(function(module2,exports2){module2.exports="constructor,hasOwnProperty,isPrototypeOf,propertyIsEnumerable,t\
oLocaleString,toString,valueOf".split(",")}),(function(module2,exports2,__nested_webpack_require_151329__){var document2=__nested_webpack_require_151329__(11).document;
module2.exports=document2&&document2.documentElement}),(function(module2,exports2,__nested_webpack_require_151512__){"use strict";var LIBRARY=__nested_webpack_require_151512__(
69),$export=__nested_webpack_require_151512__(41),redefine=__nested_webpack_require_151512__(197),hide=__nested_webpack_require_151512__(31),Iterators=__nested_webpack_require_151512__(
35),$iterCreate=__nested_webpack_require_151512__(188),setToStringTag=__nested_webpack_require_151512__(71),getPrototypeOf=__nested_webpack_require_151512__(194),
ITERATOR=__nested_webpack_require_151512__(13)("iterator"),BUGGY=!([].keys&&"next"in[].keys()),FF_ITERATOR="@@iterator",KEYS="keys",VALUES="values",returnThis=function(){
return this};module2.exports=function(Base,NAME,Constructor,next,DEFAULT,IS_SET,FORCED){$iterCreate(Constructor,NAME,next);var getMethod=function(kind){if(!BUGGY&&
kind in proto)return proto[kind];switch(kind){case KEYS:return function(){return new Constructor(this,kind)};case VALUES:return function(){return new Constructor(
this,kind)}}return function(){return new Constructor(this,kind)}},TAG=NAME+" Iterator",DEF_VALUES=DEFAULT==VALUES,VALUES_BUG=!1,proto=Base.prototype,$native=proto[ITERATOR]||
proto[FF_ITERATOR]||DEFAULT&&proto[DEFAULT],$default=$native||getMethod(DEFAULT),$entries=DEFAULT?DEF_VALUES?getMethod("entries"):$default:void 0,$anyNative=NAME==
"Array"&&proto.entries||$native,methods,key,IteratorPrototype;if($anyNative&&(IteratorPrototype=getPrototypeOf($anyNative.call(new Base)),IteratorPrototype!==Object.
prototype&&IteratorPrototype.next&&(setToStringTag(IteratorPrototype,TAG,!0),!LIBRARY&&typeof IteratorPrototype[ITERATOR]!="function"&&hide(IteratorPrototype,ITERATOR,
returnThis))),DEF_VALUES&&$native&&$native.name!==VALUES&&(VALUES_BUG=!0,$default=function(){return $native.call(this)}),(!LIBRARY||FORCED)&&(BUGGY||VALUES_BUG||
!proto[ITERATOR])&&hide(proto,ITERATOR,$default),Iterators[NAME]=$default,Iterators[TAG]=returnThis,DEFAULT)if(methods={values:DEF_VALUES?$default:getMethod(VALUES),
keys:IS_SET?$default:getMethod(KEYS),entries:$entries},FORCED)for(key in methods)key in proto||redefine(proto,key,methods[key]);else $export($export.P+$export.F*
(BUGGY||VALUES_BUG),NAME,methods);return methods}}),(function(module2,exports2){module2.exports=function(exec){try{return{e:!1,v:exec()}}catch(e){return{e:!0,v:e}}}}),
(function(module2,exports2,__nested_webpack_require_154570__){var anObject=__nested_webpack_require_154570__(27),isObject=__nested_webpack_require_154570__(34),
newPromiseCapability=__nested_webpack_require_154570__(70);module2.exports=function(C,x){if(anObject(C),isObject(x)&&x.constructor===C)return x;var promiseCapability=newPromiseCapability.
f(C),resolve=promiseCapability.resolve;return resolve(x),promiseCapability.promise}}),(function(module2,exports2){module2.exports=function(bitmap,value){return{
enumerable:!(bitmap&1),configurable:!(bitmap&2),writable:!(bitmap&4),value}}}),(function(module2,exports2,__nested_webpack_require_155264__){var core=__nested_webpack_require_155264__(
23),global=__nested_webpack_require_155264__(11),SHARED="__core-js_shared__",store=global[SHARED]||(global[SHARED]={});(module2.exports=function(key,value){return store[key]||
(store[key]=value!==void 0?value:{})})("versions",[]).push({version:core.version,mode:__nested_webpack_require_155264__(69)?"pure":"global",copyright:"\xA9 2018 De\
nis Pushkarev (zloirock.ru)"})}),(function(module2,exports2,__nested_webpack_require_155780__){var anObject=__nested_webpack_require_155780__(27),aFunction=__nested_webpack_require_155780__(
46),SPECIES=__nested_webpack_require_155780__(13)("species");module2.exports=function(O,D){var C=anObject(O).constructor,S;return C===void 0||(S=anObject(C)[SPECIES])==
null?D:aFunction(S)}}),(function(module2,exports2,__nested_webpack_require_156212__){var ctx=__nested_webpack_require_156212__(48),invoke=__nested_webpack_require_156212__(
185),html=__nested_webpack_require_156212__(102),cel=__nested_webpack_require_156212__(68),global=__nested_webpack_require_156212__(11),process2=global.process,
setTask=global.setImmediate,clearTask=global.clearImmediate,MessageChannel=global.MessageChannel,Dispatch=global.Dispatch,counter=0,queue={},ONREADYSTATECHANGE="\
onreadystatechange",defer,channel,port,run=function(){var id=+this;if(queue.hasOwnProperty(id)){var fn=queue[id];delete queue[id],fn()}},listener=function(event){
run.call(event.data)};(!setTask||!clearTask)&&(setTask=function(fn){for(var args=[],i=1;arguments.length>i;)args.push(arguments[i++]);return queue[++counter]=function(){
invoke(typeof fn=="function"?fn:Function(fn),args)},defer(counter),counter},clearTask=function(id){delete queue[id]},__nested_webpack_require_156212__(47)(process2)==
"process"?defer=function(id){process2.nextTick(ctx(run,id,1))}:Dispatch&&Dispatch.now?defer=function(id){Dispatch.now(ctx(run,id,1))}:MessageChannel?(channel=new MessageChannel,
port=channel.port2,channel.port1.onmessage=listener,defer=ctx(port.postMessage,port,1)):global.addEventListener&&typeof postMessage=="function"&&!global.importScripts?
(defer=function(id){global.postMessage(id+"","*")},global.addEventListener("message",listener,!1)):ONREADYSTATECHANGE in cel("script")?defer=function(id){html.appendChild(
cel("script"))[ONREADYSTATECHANGE]=function(){html.removeChild(this),run.call(id)}}:defer=function(id){setTimeout(ctx(run,id,1),0)}),module2.exports={set:setTask,
clear:clearTask}}),(function(module2,exports2,__nested_webpack_require_158799__){var toInteger=__nested_webpack_require_158799__(73),min=Math.min;module2.exports=
function(it){return it>0?min(toInteger(it),9007199254740991):0}}),(function(module2,exports2){var id=0,px=Math.random();module2.exports=function(key){return"Sym\
bol(".concat(key===void 0?"":key,")_",(++id+px).toString(36))}}),(function(module2,exports2,__nested_webpack_require_159312__){exports2=module2.exports=createDebug.
debug=createDebug.default=createDebug,exports2.coerce=coerce,exports2.disable=disable,exports2.enable=enable,exports2.enabled=enabled,exports2.humanize=__nested_webpack_require_159312__(
229),exports2.instances=[],exports2.names=[],exports2.skips=[],exports2.formatters={};function selectColor(namespace){var hash=0,i;for(i in namespace)hash=(hash<<
5)-hash+namespace.charCodeAt(i),hash|=0;return exports2.colors[Math.abs(hash)%exports2.colors.length]}function createDebug(namespace){var prevTime;function debug(){
if(debug.enabled){var self2=debug,curr=+new Date,ms=curr-(prevTime||curr);self2.diff=ms,self2.prev=prevTime,self2.curr=curr,prevTime=curr;for(var args=new Array(
arguments.length),i=0;i<args.length;i++)args[i]=arguments[i];args[0]=exports2.coerce(args[0]),typeof args[0]!="string"&&args.unshift("%O");var index=0;args[0]=args[0].
replace(/%([a-zA-Z%])/g,function(match,format){if(match==="%%")return match;index++;var formatter=exports2.formatters[format];if(typeof formatter=="function"){var val=args[index];
match=formatter.call(self2,val),args.splice(index,1),index--}return match}),exports2.formatArgs.call(self2,args);var logFn=debug.log||exports2.log||console.log.
bind(console);logFn.apply(self2,args)}}return debug.namespace=namespace,debug.enabled=exports2.enabled(namespace),debug.useColors=exports2.useColors(),debug.color=
selectColor(namespace),debug.destroy=destroy,typeof exports2.init=="function"&&exports2.init(debug),exports2.instances.push(debug),debug}function destroy(){var index=exports2.
instances.indexOf(this);return index!==-1?(exports2.instances.splice(index,1),!0):!1}function enable(namespaces){exports2.save(namespaces),exports2.names=[],exports2.
skips=[];var i,split=(typeof namespaces=="string"?namespaces:"").split(/[\s,]+/),len=split.length;for(i=0;i<len;i++)split[i]&&(namespaces=split[i].replace(/\*/g,
".*?"),namespaces[0]==="-"?exports2.skips.push(new RegExp("^"+namespaces.substr(1)+"$")):exports2.names.push(new RegExp("^"+namespaces+"$")));for(i=0;i<exports2.
instances.length;i++){var instance=exports2.instances[i];instance.enabled=exports2.enabled(instance.namespace)}}function disable(){exports2.enable("")}function enabled(name){
if(name[name.length-1]==="*")return!0;var i,len;for(i=0,len=exports2.skips.length;i<len;i++)if(exports2.skips[i].test(name))return!1;for(i=0,len=exports2.names.
length;i<len;i++)if(exports2.names[i].test(name))return!0;return!1}function coerce(val){return val instanceof Error?val.stack||val.message:val}}),,(function(module2,exports2,__nested_webpack_require_164302__){
module2.exports=realpath,realpath.realpath=realpath,realpath.sync=realpathSync,realpath.realpathSync=realpathSync,realpath.monkeypatch=monkeypatch,realpath.unmonkeypatch=
unmonkeypatch;var fs=__nested_webpack_require_164302__(3),origRealpath=fs.realpath,origRealpathSync=fs.realpathSync,version=process.version,ok=/^v[0-5]\./.test(
version),old=__nested_webpack_require_164302__(217);function newError(er){return er&&er.syscall==="realpath"&&(er.code==="ELOOP"||er.code==="ENOMEM"||er.code===
"ENAMETOOLONG")}function realpath(p,cache,cb){if(ok)return origRealpath(p,cache,cb);typeof cache=="function"&&(cb=cache,cache=null),origRealpath(p,cache,function(er,result){
newError(er)?old.realpath(p,cache,cb):cb(er,result)})}function realpathSync(p,cache){if(ok)return origRealpathSync(p,cache);try{return origRealpathSync(p,cache)}catch(er){
if(newError(er))return old.realpathSync(p,cache);throw er}}function monkeypatch(){fs.realpath=realpath,fs.realpathSync=realpathSync}function unmonkeypatch(){fs.
realpath=origRealpath,fs.realpathSync=origRealpathSync}}),(function(module2,exports2,__nested_webpack_require_165703__){exports2.alphasort=alphasort,exports2.alphasorti=
alphasorti,exports2.setopts=setopts,exports2.ownProp=ownProp,exports2.makeAbs=makeAbs,exports2.finish=finish,exports2.mark=mark,exports2.isIgnored=isIgnored,exports2.
childrenIgnored=childrenIgnored;function ownProp(obj,field){return Object.prototype.hasOwnProperty.call(obj,field)}var path=__nested_webpack_require_165703__(0),
minimatch=__nested_webpack_require_165703__(60),isAbsolute=__nested_webpack_require_165703__(76),Minimatch=minimatch.Minimatch;function alphasorti(a,b){return a.
toLowerCase().localeCompare(b.toLowerCase())}function alphasort(a,b){return a.localeCompare(b)}function setupIgnores(self2,options){self2.ignore=options.ignore||
[],Array.isArray(self2.ignore)||(self2.ignore=[self2.ignore]),self2.ignore.length&&(self2.ignore=self2.ignore.map(ignoreMap))}function ignoreMap(pattern){var gmatcher=null;
if(pattern.slice(-3)==="/**"){var gpattern=pattern.replace(/(\/\*\*)+$/,"");gmatcher=new Minimatch(gpattern,{dot:!0})}return{matcher:new Minimatch(pattern,{dot:!0}),
gmatcher}}function setopts(self2,pattern,options){if(options||(options={}),options.matchBase&&pattern.indexOf("/")===-1){if(options.noglobstar)throw new Error("\
base matching requires globstar");pattern="**/"+pattern}self2.silent=!!options.silent,self2.pattern=pattern,self2.strict=options.strict!==!1,self2.realpath=!!options.
realpath,self2.realpathCache=options.realpathCache||Object.create(null),self2.follow=!!options.follow,self2.dot=!!options.dot,self2.mark=!!options.mark,self2.nodir=
!!options.nodir,self2.nodir&&(self2.mark=!0),self2.sync=!!options.sync,self2.nounique=!!options.nounique,self2.nonull=!!options.nonull,self2.nosort=!!options.nosort,
self2.nocase=!!options.nocase,self2.stat=!!options.stat,self2.noprocess=!!options.noprocess,self2.absolute=!!options.absolute,self2.maxLength=options.maxLength||
1/0,self2.cache=options.cache||Object.create(null),self2.statCache=options.statCache||Object.create(null),self2.symlinks=options.symlinks||Object.create(null),setupIgnores(
self2,options),self2.changedCwd=!1;var cwd=process.cwd();ownProp(options,"cwd")?(self2.cwd=path.resolve(options.cwd),self2.changedCwd=self2.cwd!==cwd):self2.cwd=
cwd,self2.root=options.root||path.resolve(self2.cwd,"/"),self2.root=path.resolve(self2.root),process.platform==="win32"&&(self2.root=self2.root.replace(/\\/g,"/")),
self2.cwdAbs=isAbsolute(self2.cwd)?self2.cwd:makeAbs(self2,self2.cwd),process.platform==="win32"&&(self2.cwdAbs=self2.cwdAbs.replace(/\\/g,"/")),self2.nomount=!!options.
nomount,options.nonegate=!0,options.nocomment=!0,self2.minimatch=new Minimatch(pattern,options),self2.options=self2.minimatch.options}function finish(self2){for(var nou=self2.
nounique,all=nou?[]:Object.create(null),i=0,l=self2.matches.length;i<l;i++){var matches=self2.matches[i];if(!matches||Object.keys(matches).length===0){if(self2.
nonull){var literal=self2.minimatch.globSet[i];nou?all.push(literal):all[literal]=!0}}else{var m=Object.keys(matches);nou?all.push.apply(all,m):m.forEach(function(m2){
all[m2]=!0})}}if(nou||(all=Object.keys(all)),self2.nosort||(all=all.sort(self2.nocase?alphasorti:alphasort)),self2.mark){for(var i=0;i<all.length;i++)all[i]=self2.
_mark(all[i]);self2.nodir&&(all=all.filter(function(e){var notDir=!/\/$/.test(e),c=self2.cache[e]||self2.cache[makeAbs(self2,e)];return notDir&&c&&(notDir=c!=="\
DIR"&&!Array.isArray(c)),notDir}))}self2.ignore.length&&(all=all.filter(function(m2){return!isIgnored(self2,m2)})),self2.found=all}function mark(self2,p){var abs=makeAbs(
self2,p),c=self2.cache[abs],m=p;if(c){var isDir=c==="DIR"||Array.isArray(c),slash=p.slice(-1)==="/";if(isDir&&!slash?m+="/":!isDir&&slash&&(m=m.slice(0,-1)),m!==
p){var mabs=makeAbs(self2,m);self2.statCache[mabs]=self2.statCache[abs],self2.cache[mabs]=self2.cache[abs]}}return m}function makeAbs(self2,f){var abs=f;return f.
charAt(0)==="/"?abs=path.join(self2.root,f):isAbsolute(f)||f===""?abs=f:self2.changedCwd?abs=path.resolve(self2.cwd,f):abs=path.resolve(f),process.platform==="w\
in32"&&(abs=abs.replace(/\\/g,"/")),abs}function isIgnored(self2,path2){return self2.ignore.length?self2.ignore.some(function(item){return item.matcher.match(path2)||
!!(item.gmatcher&&item.gmatcher.match(path2))}):!1}function childrenIgnored(self2,path2){return self2.ignore.length?self2.ignore.some(function(item){return!!(item.
gmatcher&&item.gmatcher.match(path2))}):!1}}),(function(module2,exports2,__nested_webpack_require_171955__){var path=__nested_webpack_require_171955__(0),fs=__nested_webpack_require_171955__(
3),_0777=parseInt("0777",8);module2.exports=mkdirP.mkdirp=mkdirP.mkdirP=mkdirP;function mkdirP(p,opts,f,made){typeof opts=="function"?(f=opts,opts={}):(!opts||typeof opts!=
"object")&&(opts={mode:opts});var mode=opts.mode,xfs=opts.fs||fs;mode===void 0&&(mode=_0777&~process.umask()),made||(made=null);var cb=f||function(){};p=path.resolve(
p),xfs.mkdir(p,mode,function(er){if(!er)return made=made||p,cb(null,made);er.code==="ENOENT"?mkdirP(path.dirname(p),opts,function(er2,made2){er2?cb(er2,made2):mkdirP(
p,opts,cb,made2)}):xfs.stat(p,function(er2,stat){er2||!stat.isDirectory()?cb(er,made):cb(null,made)})})}mkdirP.sync=function sync(p,opts,made){(!opts||typeof opts!=
"object")&&(opts={mode:opts});var mode=opts.mode,xfs=opts.fs||fs;mode===void 0&&(mode=_0777&~process.umask()),made||(made=null),p=path.resolve(p);try{xfs.mkdirSync(
p,mode),made=made||p}catch(err0){switch(err0.code){case"ENOENT":made=sync(path.dirname(p),opts,made),sync(p,opts,made);break;default:var stat;try{stat=xfs.statSync(
p)}catch{throw err0}if(!stat.isDirectory())throw err0;break}}return made}}),,,,,,(function(module2,exports2,__webpack_require__2){"use strict";module2.exports=x=>{
if(typeof x!="string")throw new TypeError("Expected a string, got "+typeof x);return x.charCodeAt(0)===65279?x.slice(1):x}}),(function(module2,exports2){module2.
exports=wrappy;function wrappy(fn,cb){if(fn&&cb)return wrappy(fn)(cb);if(typeof fn!="function")throw new TypeError("need wrapper function");return Object.keys(fn).
forEach(function(k){wrapper[k]=fn[k]}),wrapper;function wrapper(){for(var args=new Array(arguments.length),i=0;i<args.length;i++)args[i]=arguments[i];var ret=fn.
apply(this,args),cb2=args[args.length-1];return typeof ret=="function"&&ret!==cb2&&Object.keys(cb2).forEach(function(k){ret[k]=cb2[k]}),ret}}}),,,,,,,,(function(module2,exports2,__nested_webpack_require_176172__){
var cof=__nested_webpack_require_176172__(47);module2.exports=Object("z").propertyIsEnumerable(0)?Object:function(it){return cof(it)=="String"?it.split(""):Object(
it)}}),(function(module2,exports2,__nested_webpack_require_176546__){var $keys=__nested_webpack_require_176546__(195),enumBugKeys=__nested_webpack_require_176546__(
101);module2.exports=Object.keys||function(O){return $keys(O,enumBugKeys)}}),(function(module2,exports2,__nested_webpack_require_176834__){var defined=__nested_webpack_require_176834__(
67);module2.exports=function(it){return Object(defined(it))}}),,,,,,,,,,,,(function(module2,exports2){module2.exports={name:"yarn",installationMethod:"unknown",
version:"1.10.0-0",license:"BSD-2-Clause",preferGlobal:!0,description:"\u{1F4E6}\u{1F408} Fast, reliable, and secure dependency management.",dependencies:{"@zko\
chan/cmd-shim":"^2.2.4","babel-runtime":"^6.26.0",bytes:"^3.0.0",camelcase:"^4.0.0",chalk:"^2.1.0",commander:"^2.9.0",death:"^1.0.0",debug:"^3.0.0","deep-equal":"\
^1.0.1","detect-indent":"^5.0.0",dnscache:"^1.0.1",glob:"^7.1.1","gunzip-maybe":"^1.4.0","hash-for-dep":"^1.2.3","imports-loader":"^0.8.0",ini:"^1.3.4",inquirer:"\
^3.0.1",invariant:"^2.2.0","is-builtin-module":"^2.0.0","is-ci":"^1.0.10","is-webpack-bundle":"^1.0.0",leven:"^2.0.0","loud-rejection":"^1.2.0",micromatch:"^2.3\
.11",mkdirp:"^0.5.1","node-emoji":"^1.6.1","normalize-url":"^2.0.0","npm-logical-tree":"^1.2.1","object-path":"^0.11.2","proper-lockfile":"^2.0.0",puka:"^1.0.0",
read:"^1.0.7",request:"^2.87.0","request-capture-har":"^1.2.2",rimraf:"^2.5.0",semver:"^5.1.0",ssri:"^5.3.0","strip-ansi":"^4.0.0","strip-bom":"^3.0.0","tar-fs":"\
^1.16.0","tar-stream":"^1.6.1",uuid:"^3.0.1","v8-compile-cache":"^2.0.0","validate-npm-package-license":"^3.0.3",yn:"^2.0.0"},devDependencies:{"babel-core":"^6.\
26.0","babel-eslint":"^7.2.3","babel-loader":"^6.2.5","babel-plugin-array-includes":"^2.0.3","babel-plugin-transform-builtin-extend":"^1.1.2","babel-plugin-tran\
sform-inline-imports-commonjs":"^1.0.0","babel-plugin-transform-runtime":"^6.4.3","babel-preset-env":"^1.6.0","babel-preset-flow":"^6.23.0","babel-preset-stage-\
0":"^6.0.0",babylon:"^6.5.0",commitizen:"^2.9.6","cz-conventional-changelog":"^2.0.0",eslint:"^4.3.0","eslint-config-fb-strict":"^22.0.0","eslint-plugin-babel":"\
^5.0.0","eslint-plugin-flowtype":"^2.35.0","eslint-plugin-jasmine":"^2.6.2","eslint-plugin-jest":"^21.0.0","eslint-plugin-jsx-a11y":"^6.0.2","eslint-plugin-pref\
er-object-spread":"^1.2.1","eslint-plugin-prettier":"^2.1.2","eslint-plugin-react":"^7.1.0","eslint-plugin-relay":"^0.0.24","eslint-plugin-yarn-internal":"file:\
scripts/eslint-rules",execa:"^0.10.0","flow-bin":"^0.66.0","git-release-notes":"^3.0.0",gulp:"^3.9.0","gulp-babel":"^7.0.0","gulp-if":"^2.0.1","gulp-newer":"^1.\
0.0","gulp-plumber":"^1.0.1","gulp-sourcemaps":"^2.2.0","gulp-util":"^3.0.7","gulp-watch":"^5.0.0",jest:"^22.4.4",jsinspect:"^0.12.6",minimatch:"^3.0.4","mock-s\
tdin":"^0.3.0",prettier:"^1.5.2",temp:"^0.8.3",webpack:"^2.1.0-beta.25",yargs:"^6.3.0"},resolutions:{sshpk:"^1.14.2"},engines:{node:">=4.0.0"},repository:"yarnp\
kg/yarn",bin:{yarn:"./bin/yarn.js",yarnpkg:"./bin/yarn.js"},scripts:{build:"gulp build","build-bundle":"node ./scripts/build-webpack.js","build-chocolatey":"pow\
ershell ./scripts/build-chocolatey.ps1","build-deb":"./scripts/build-deb.sh","build-dist":"bash ./scripts/build-dist.sh","build-win-installer":"scripts\\build-wi\
ndows-installer.bat",changelog:"git-release-notes $(git describe --tags --abbrev=0 $(git describe --tags --abbrev=0)^)..$(git describe --tags --abbrev=0) script\
s/changelog.md","dupe-check":"yarn jsinspect ./src",lint:"eslint . && flow check","pkg-tests":"yarn --cwd packages/pkg-tests jest yarn.test.js",prettier:"eslint\
 src __tests__ --fix","release-branch":"./scripts/release-branch.sh",test:"yarn lint && yarn test-only","test-only":"node --max_old_space_size=4096 node_modules\
/jest/bin/jest.js --verbose","test-only-debug":"node --inspect-brk --max_old_space_size=4096 node_modules/jest/bin/jest.js --runInBand --verbose","test-coverage":"\
node --max_old_space_size=4096 node_modules/jest/bin/jest.js --coverage --verbose",watch:"gulp watch",commit:"git-cz"},jest:{collectCoverageFrom:["src/**/*.js"],
testEnvironment:"node",modulePathIgnorePatterns:["__tests__/fixtures/","packages/pkg-tests/pkg-tests-fixtures","dist/"],testPathIgnorePatterns:["__tests__/(fixt\
ures|__mocks__)/","updates/","_(temp|mock|install|init|helpers).js$","packages/pkg-tests"]},config:{commitizen:{path:"./node_modules/cz-conventional-changelog"}}}}),
,,,,(function(module2,exports2,__nested_webpack_require_181304__){"use strict";Object.defineProperty(exports2,"__esModule",{value:!0}),exports2.default=stringify;
var _misc;function _load_misc(){return _misc=__nested_webpack_require_181304__(12)}var _constants;function _load_constants(){return _constants=__nested_webpack_require_181304__(
6)}var _package;function _load_package(){return _package=__nested_webpack_require_181304__(145)}const NODE_VERSION=process.version;function shouldWrapKey(str){return str.
indexOf("true")===0||str.indexOf("false")===0||/[:\s\n\\",\[\]]/g.test(str)||/^[0-9]/g.test(str)||!/^[a-zA-Z]/g.test(str)}function maybeWrap(str){return typeof str==
"boolean"||typeof str=="number"||shouldWrapKey(str)?JSON.stringify(str):str}const priorities={name:1,version:2,uid:3,resolved:4,integrity:5,registry:6,dependencies:7};
function priorityThenAlphaSort(a,b){return priorities[a]||priorities[b]?(priorities[a]||100)>(priorities[b]||100)?1:-1:(0,(_misc||_load_misc()).sortAlpha)(a,b)}
function _stringify(obj,options){if(typeof obj!="object")throw new TypeError;const indent=options.indent,lines=[],keys=Object.keys(obj).sort(priorityThenAlphaSort);
let addedKeys=[];for(let i=0;i<keys.length;i++){const key=keys[i],val=obj[key];if(val==null||addedKeys.indexOf(key)>=0)continue;const valKeys=[key];if(typeof val==
"object")for(let j=i+1;j<keys.length;j++){const key2=keys[j];val===obj[key2]&&valKeys.push(key2)}const keyLine=valKeys.sort((_misc||_load_misc()).sortAlpha).map(
maybeWrap).join(", ");if(typeof val=="string"||typeof val=="boolean"||typeof val=="number")lines.push(`${keyLine} ${maybeWrap(val)}`);else if(typeof val=="objec\
t")lines.push(`${keyLine}:
${_stringify(val,{indent:indent+"  "})}`+(options.topLevel?`
`:""));else throw new TypeError;addedKeys=addedKeys.concat(valKeys)}return indent+lines.join(`
${indent}`)}function stringify(obj,noHeader,enableVersions){const val=_stringify(obj,{indent:"",topLevel:!0});if(noHeader)return val;const lines=[];return lines.
push("# THIS IS AN AUTOGENERATED FILE. DO NOT EDIT THIS FILE DIRECTLY."),lines.push(`# yarn lockfile v${(_constants||_load_constants()).LOCKFILE_VERSION}`),enableVersions&&
(lines.push(`# yarn v${(_package||_load_package()).version}`),lines.push(`# node ${NODE_VERSION}`)),lines.push(`
`),lines.push(val),lines.join(`
`)}}),,,,,,,,,,,,,,(function(module2,exports2,__nested_webpack_require_184737__){"use strict";Object.defineProperty(exports2,"__esModule",{value:!0}),exports2.fileDatesEqual=
exports2.copyFile=exports2.unlink=void 0;var _asyncToGenerator2;function _load_asyncToGenerator(){return _asyncToGenerator2=_interopRequireDefault(__nested_webpack_require_184737__(
1))}let fixTimes=(()=>{var _ref3=(0,(_asyncToGenerator2||_load_asyncToGenerator()).default)(function*(fd,dest,data){const doOpen=fd===void 0;let openfd=fd||-1;if(disableTimestampCorrection===
void 0){const destStat=yield lstat(dest);disableTimestampCorrection=fileDatesEqual(destStat.mtime,data.mtime)}if(!disableTimestampCorrection){if(doOpen)try{openfd=
yield open(dest,"a",data.mode)}catch{try{openfd=yield open(dest,"r",data.mode)}catch{return}}try{openfd&&(yield futimes(openfd,data.atime,data.mtime))}catch{}finally{
doOpen&&openfd&&(yield close(openfd))}}});return function(_x7,_x8,_x9){return _ref3.apply(this,arguments)}})();var _fs;function _load_fs(){return _fs=_interopRequireDefault(
__nested_webpack_require_184737__(3))}var _promise;function _load_promise(){return _promise=__nested_webpack_require_184737__(40)}function _interopRequireDefault(obj){
return obj&&obj.__esModule?obj:{default:obj}}let disableTimestampCorrection;const readFileBuffer=(0,(_promise||_load_promise()).promisify)((_fs||_load_fs()).default.
readFile),close=(0,(_promise||_load_promise()).promisify)((_fs||_load_fs()).default.close),lstat=(0,(_promise||_load_promise()).promisify)((_fs||_load_fs()).default.
lstat),open=(0,(_promise||_load_promise()).promisify)((_fs||_load_fs()).default.open),futimes=(0,(_promise||_load_promise()).promisify)((_fs||_load_fs()).default.
futimes),write=(0,(_promise||_load_promise()).promisify)((_fs||_load_fs()).default.write),unlink=exports2.unlink=(0,(_promise||_load_promise()).promisify)(__nested_webpack_require_184737__(
233)),copyFile=exports2.copyFile=(()=>{var _ref=(0,(_asyncToGenerator2||_load_asyncToGenerator()).default)(function*(data,cleanup){try{yield unlink(data.dest),yield copyFilePoly(
data.src,data.dest,0,data)}finally{cleanup&&cleanup()}});return function(_x,_x2){return _ref.apply(this,arguments)}})(),copyFilePoly=(src,dest,flags,data)=>(_fs||
_load_fs()).default.copyFile?new Promise((resolve,reject)=>(_fs||_load_fs()).default.copyFile(src,dest,flags,err=>{err?reject(err):fixTimes(void 0,dest,data).then(
()=>resolve()).catch(ex=>reject(ex))})):copyWithBuffer(src,dest,flags,data),copyWithBuffer=(()=>{var _ref2=(0,(_asyncToGenerator2||_load_asyncToGenerator()).default)(
function*(src,dest,flags,data){const fd=yield open(dest,"w",data.mode);try{const buffer=yield readFileBuffer(src);yield write(fd,buffer,0,buffer.length),yield fixTimes(
fd,dest,data)}finally{yield close(fd)}});return function(_x3,_x4,_x5,_x6){return _ref2.apply(this,arguments)}})(),fileDatesEqual=exports2.fileDatesEqual=(a,b)=>{
const aTime=a.getTime(),bTime=b.getTime();if(process.platform!=="win32")return aTime===bTime;if(Math.abs(aTime-bTime)<=1)return!0;const aTimeSec=Math.floor(aTime/
1e3),bTimeSec=Math.floor(bTime/1e3);return aTime-aTimeSec*1e3===0||bTime-bTimeSec*1e3===0?aTimeSec===bTimeSec:aTime===bTime}}),,,,,(function(module2,exports2,__webpack_require__2){
"use strict";Object.defineProperty(exports2,"__esModule",{value:!0}),exports2.isFakeRoot=isFakeRoot,exports2.isRootUser=isRootUser;function getUid(){return process.
platform!=="win32"&&process.getuid?process.getuid():null}exports2.default=isRootUser(getUid())&&!isFakeRoot();function isFakeRoot(){return!!process.env.FAKEROOTKEY}
function isRootUser(uid){return uid===0}}),,(function(module2,exports2,__nested_webpack_require_191776__){"use strict";Object.defineProperty(exports2,"__esModul\
e",{value:!0}),exports2.getDataDir=getDataDir,exports2.getCacheDir=getCacheDir,exports2.getConfigDir=getConfigDir;const path=__nested_webpack_require_191776__(0),
userHome=__nested_webpack_require_191776__(45).default,FALLBACK_CONFIG_DIR=path.join(userHome,".config","yarn"),FALLBACK_CACHE_DIR=path.join(userHome,".cache","\
yarn");function getDataDir(){if(process.platform==="win32"){const WIN32_APPDATA_DIR=getLocalAppDataDir();return WIN32_APPDATA_DIR==null?FALLBACK_CONFIG_DIR:path.
join(WIN32_APPDATA_DIR,"Data")}else return process.env.XDG_DATA_HOME?path.join(process.env.XDG_DATA_HOME,"yarn"):FALLBACK_CONFIG_DIR}function getCacheDir(){return process.
platform==="win32"?path.join(getLocalAppDataDir()||path.join(userHome,"AppData","Local","Yarn"),"Cache"):process.env.XDG_CACHE_HOME?path.join(process.env.XDG_CACHE_HOME,
"yarn"):process.platform==="darwin"?path.join(userHome,"Library","Caches","Yarn"):FALLBACK_CACHE_DIR}function getConfigDir(){if(process.platform==="win32"){const WIN32_APPDATA_DIR=getLocalAppDataDir();
return WIN32_APPDATA_DIR==null?FALLBACK_CONFIG_DIR:path.join(WIN32_APPDATA_DIR,"Config")}else return process.env.XDG_CONFIG_HOME?path.join(process.env.XDG_CONFIG_HOME,
"yarn"):FALLBACK_CONFIG_DIR}function getLocalAppDataDir(){return process.env.LOCALAPPDATA?path.join(process.env.LOCALAPPDATA,"Yarn"):null}}),,(function(module2,exports2,__nested_webpack_require_194030__){
module2.exports={default:__nested_webpack_require_194030__(179),__esModule:!0}}),(function(module2,exports2,__webpack_require__2){"use strict";module2.exports=balanced;
function balanced(a,b,str){a instanceof RegExp&&(a=maybeMatch(a,str)),b instanceof RegExp&&(b=maybeMatch(b,str));var r=range(a,b,str);return r&&{start:r[0],end:r[1],
pre:str.slice(0,r[0]),body:str.slice(r[0]+a.length,r[1]),post:str.slice(r[1]+b.length)}}function maybeMatch(reg,str){var m=str.match(reg);return m?m[0]:null}balanced.
range=range;function range(a,b,str){var begs,beg,left,right,result,ai=str.indexOf(a),bi=str.indexOf(b,ai+1),i=ai;if(ai>=0&&bi>0){for(begs=[],left=str.length;i>=
0&&!result;)i==ai?(begs.push(i),ai=str.indexOf(a,i+1)):begs.length==1?result=[begs.pop(),bi]:(beg=begs.pop(),beg<left&&(left=beg,right=bi),bi=str.indexOf(b,i+1)),
i=ai<bi&&ai>=0?ai:bi;begs.length&&(result=[left,right])}return result}}),(function(module2,exports2,__nested_webpack_require_195438__){var concatMap=__nested_webpack_require_195438__(
178),balanced=__nested_webpack_require_195438__(174);module2.exports=expandTop;var escSlash="\0SLASH"+Math.random()+"\0",escOpen="\0OPEN"+Math.random()+"\0",escClose="\
\0CLOSE"+Math.random()+"\0",escComma="\0COMMA"+Math.random()+"\0",escPeriod="\0PERIOD"+Math.random()+"\0";function numeric(str){return parseInt(str,10)==str?parseInt(
str,10):str.charCodeAt(0)}function escapeBraces(str){return str.split("\\\\").join(escSlash).split("\\{").join(escOpen).split("\\}").join(escClose).split("\\,").
join(escComma).split("\\.").join(escPeriod)}function unescapeBraces(str){return str.split(escSlash).join("\\").split(escOpen).join("{").split(escClose).join("}").
split(escComma).join(",").split(escPeriod).join(".")}function parseCommaParts(str){if(!str)return[""];var parts=[],m=balanced("{","}",str);if(!m)return str.split(
",");var pre=m.pre,body=m.body,post=m.post,p=pre.split(",");p[p.length-1]+="{"+body+"}";var postParts=parseCommaParts(post);return post.length&&(p[p.length-1]+=
postParts.shift(),p.push.apply(p,postParts)),parts.push.apply(parts,p),parts}function expandTop(str){return str?(str.substr(0,2)==="{}"&&(str="\\{\\}"+str.substr(
2)),expand(escapeBraces(str),!0).map(unescapeBraces)):[]}function identity(e){return e}function embrace(str){return"{"+str+"}"}function isPadded(el){return/^-?0\d/.
test(el)}function lte(i,y){return i<=y}function gte(i,y){return i>=y}function expand(str,isTop){var expansions=[],m=balanced("{","}",str);if(!m||/\$$/.test(m.pre))
return[str];var isNumericSequence=/^-?\d+\.\.-?\d+(?:\.\.-?\d+)?$/.test(m.body),isAlphaSequence=/^[a-zA-Z]\.\.[a-zA-Z](?:\.\.-?\d+)?$/.test(m.body),isSequence=isNumericSequence||
isAlphaSequence,isOptions=m.body.indexOf(",")>=0;if(!isSequence&&!isOptions)return m.post.match(/,.*\}/)?(str=m.pre+"{"+m.body+escClose+m.post,expand(str)):[str];
var n;if(isSequence)n=m.body.split(/\.\./);else if(n=parseCommaParts(m.body),n.length===1&&(n=expand(n[0],!1).map(embrace),n.length===1)){var post=m.post.length?
expand(m.post,!1):[""];return post.map(function(p){return m.pre+n[0]+p})}var pre=m.pre,post=m.post.length?expand(m.post,!1):[""],N;if(isSequence){var x=numeric(
n[0]),y=numeric(n[1]),width=Math.max(n[0].length,n[1].length),incr=n.length==3?Math.abs(numeric(n[2])):1,test=lte,reverse=y<x;reverse&&(incr*=-1,test=gte);var pad=n.
some(isPadded);N=[];for(var i=x;test(i,y);i+=incr){var c;if(isAlphaSequence)c=String.fromCharCode(i),c==="\\"&&(c="");else if(c=String(i),pad){var need=width-c.
length;if(need>0){var z=new Array(need+1).join("0");i<0?c="-"+z+c.slice(1):c=z+c}}N.push(c)}}else N=concatMap(n,function(el){return expand(el,!1)});for(var j=0;j<
N.length;j++)for(var k=0;k<post.length;k++){var expansion=pre+N[j]+post[k];(!isTop||isSequence||expansion)&&expansions.push(expansion)}return expansions}}),(function(module2,exports2,__webpack_require__2){
"use strict";function preserveCamelCase(str){let isLastCharLower=!1,isLastCharUpper=!1,isLastLastCharUpper=!1;for(let i=0;i<str.length;i++){const c=str[i];isLastCharLower&&
/[a-zA-Z]/.test(c)&&c.toUpperCase()===c?(str=str.substr(0,i)+"-"+str.substr(i),isLastCharLower=!1,isLastLastCharUpper=isLastCharUpper,isLastCharUpper=!0,i++):isLastCharUpper&&
isLastLastCharUpper&&/[a-zA-Z]/.test(c)&&c.toLowerCase()===c?(str=str.substr(0,i-1)+"-"+str.substr(i-1),isLastLastCharUpper=isLastCharUpper,isLastCharUpper=!1,isLastCharLower=
!0):(isLastCharLower=c.toLowerCase()===c,isLastLastCharUpper=isLastCharUpper,isLastCharUpper=c.toUpperCase()===c)}return str}module2.exports=function(str){return arguments.
length>1?str=Array.from(arguments).map(x=>x.trim()).filter(x=>x.length).join("-"):str=str.trim(),str.length===0?"":str.length===1?str.toLowerCase():/^[a-z0-9]+$/.
test(str)?str:(str!==str.toLowerCase()&&(str=preserveCamelCase(str)),str.replace(/^[_.\- ]+/,"").toLowerCase().replace(/[_.\- ]+(\w|$)/g,(m,p1)=>p1.toUpperCase()))}}),
,(function(module2,exports2){module2.exports=function(xs,fn){for(var res=[],i=0;i<xs.length;i++){var x=fn(xs[i],i);isArray(x)?res.push.apply(res,x):res.push(x)}
return res};var isArray=Array.isArray||function(xs){return Object.prototype.toString.call(xs)==="[object Array]"}}),(function(module2,exports2,__nested_webpack_require_202224__){
__nested_webpack_require_202224__(205),__nested_webpack_require_202224__(207),__nested_webpack_require_202224__(210),__nested_webpack_require_202224__(206),__nested_webpack_require_202224__(
208),__nested_webpack_require_202224__(209),module2.exports=__nested_webpack_require_202224__(23).Promise}),(function(module2,exports2){module2.exports=function(){}}),
(function(module2,exports2){module2.exports=function(it,Constructor,name,forbiddenField){if(!(it instanceof Constructor)||forbiddenField!==void 0&&forbiddenField in
it)throw TypeError(name+": incorrect invocation!");return it}}),(function(module2,exports2,__nested_webpack_require_202908__){var toIObject=__nested_webpack_require_202908__(
74),toLength=__nested_webpack_require_202908__(110),toAbsoluteIndex=__nested_webpack_require_202908__(200);module2.exports=function(IS_INCLUDES){return function($this,el,fromIndex){
var O=toIObject($this),length=toLength(O.length),index=toAbsoluteIndex(fromIndex,length),value;if(IS_INCLUDES&&el!=el){for(;length>index;)if(value=O[index++],value!=
value)return!0}else for(;length>index;index++)if((IS_INCLUDES||index in O)&&O[index]===el)return IS_INCLUDES||index||0;return!IS_INCLUDES&&-1}}}),(function(module2,exports2,__nested_webpack_require_203904__){
var ctx=__nested_webpack_require_203904__(48),call=__nested_webpack_require_203904__(187),isArrayIter=__nested_webpack_require_203904__(186),anObject=__nested_webpack_require_203904__(
27),toLength=__nested_webpack_require_203904__(110),getIterFn=__nested_webpack_require_203904__(203),BREAK={},RETURN={},exports2=module2.exports=function(iterable,entries,fn,that,ITERATOR){
var iterFn=ITERATOR?function(){return iterable}:getIterFn(iterable),f=ctx(fn,that,entries?2:1),index=0,length,step,iterator,result;if(typeof iterFn!="function")
throw TypeError(iterable+" is not iterable!");if(isArrayIter(iterFn)){for(length=toLength(iterable.length);length>index;index++)if(result=entries?f(anObject(step=
iterable[index])[0],step[1]):f(iterable[index]),result===BREAK||result===RETURN)return result}else for(iterator=iterFn.call(iterable);!(step=iterator.next()).done;)
if(result=call(iterator,f,step.value,entries),result===BREAK||result===RETURN)return result};exports2.BREAK=BREAK,exports2.RETURN=RETURN}),(function(module2,exports2,__nested_webpack_require_205151__){
module2.exports=!__nested_webpack_require_205151__(33)&&!__nested_webpack_require_205151__(85)(function(){return Object.defineProperty(__nested_webpack_require_205151__(
68)("div"),"a",{get:function(){return 7}}).a!=7})}),(function(module2,exports2){module2.exports=function(fn,args,that){var un=that===void 0;switch(args.length){case 0:
return un?fn():fn.call(that);case 1:return un?fn(args[0]):fn.call(that,args[0]);case 2:return un?fn(args[0],args[1]):fn.call(that,args[0],args[1]);case 3:return un?
fn(args[0],args[1],args[2]):fn.call(that,args[0],args[1],args[2]);case 4:return un?fn(args[0],args[1],args[2],args[3]):fn.call(that,args[0],args[1],args[2],args[3])}
return fn.apply(that,args)}}),(function(module2,exports2,__nested_webpack_require_206189__){var Iterators=__nested_webpack_require_206189__(35),ITERATOR=__nested_webpack_require_206189__(
13)("iterator"),ArrayProto=Array.prototype;module2.exports=function(it){return it!==void 0&&(Iterators.Array===it||ArrayProto[ITERATOR]===it)}}),(function(module2,exports2,__nested_webpack_require_206553__){
var anObject=__nested_webpack_require_206553__(27);module2.exports=function(iterator,fn,value,entries){try{return entries?fn(anObject(value)[0],value[1]):fn(value)}catch(e){
var ret=iterator.return;throw ret!==void 0&&anObject(ret.call(iterator)),e}}}),(function(module2,exports2,__nested_webpack_require_207042__){"use strict";var create=__nested_webpack_require_207042__(
192),descriptor=__nested_webpack_require_207042__(106),setToStringTag=__nested_webpack_require_207042__(71),IteratorPrototype={};__nested_webpack_require_207042__(
31)(IteratorPrototype,__nested_webpack_require_207042__(13)("iterator"),function(){return this}),module2.exports=function(Constructor,NAME,next){Constructor.prototype=
create(IteratorPrototype,{next:descriptor(1,next)}),setToStringTag(Constructor,NAME+" Iterator")}}),(function(module2,exports2,__nested_webpack_require_207645__){
var ITERATOR=__nested_webpack_require_207645__(13)("iterator"),SAFE_CLOSING=!1;try{var riter=[7][ITERATOR]();riter.return=function(){SAFE_CLOSING=!0},Array.from(
riter,function(){throw 2})}catch{}module2.exports=function(exec,skipClosing){if(!skipClosing&&!SAFE_CLOSING)return!1;var safe=!1;try{var arr=[7],iter=arr[ITERATOR]();
iter.next=function(){return{done:safe=!0}},arr[ITERATOR]=function(){return iter},exec(arr)}catch{}return safe}}),(function(module2,exports2){module2.exports=function(done,value){
return{value,done:!!done}}}),(function(module2,exports2,__nested_webpack_require_208519__){var global=__nested_webpack_require_208519__(11),macrotask=__nested_webpack_require_208519__(
109).set,Observer=global.MutationObserver||global.WebKitMutationObserver,process2=global.process,Promise2=global.Promise,isNode=__nested_webpack_require_208519__(
47)(process2)=="process";module2.exports=function(){var head,last,notify,flush=function(){var parent,fn;for(isNode&&(parent=process2.domain)&&parent.exit();head;){
fn=head.fn,head=head.next;try{fn()}catch(e){throw head?notify():last=void 0,e}}last=void 0,parent&&parent.enter()};if(isNode)notify=function(){process2.nextTick(
flush)};else if(Observer&&!(global.navigator&&global.navigator.standalone)){var toggle=!0,node=document.createTextNode("");new Observer(flush).observe(node,{characterData:!0}),
notify=function(){node.data=toggle=!toggle}}else if(Promise2&&Promise2.resolve){var promise=Promise2.resolve(void 0);notify=function(){promise.then(flush)}}else
notify=function(){macrotask.call(global,flush)};return function(fn){var task={fn,next:void 0};last&&(last.next=task),head||(head=task,notify()),last=task}}}),(function(module2,exports2,__nested_webpack_require_210595__){
var anObject=__nested_webpack_require_210595__(27),dPs=__nested_webpack_require_210595__(193),enumBugKeys=__nested_webpack_require_210595__(101),IE_PROTO=__nested_webpack_require_210595__(
72)("IE_PROTO"),Empty=function(){},PROTOTYPE="prototype",createDict=function(){var iframe=__nested_webpack_require_210595__(68)("iframe"),i=enumBugKeys.length,lt="\
<",gt=">",iframeDocument;for(iframe.style.display="none",__nested_webpack_require_210595__(102).appendChild(iframe),iframe.src="javascript:",iframeDocument=iframe.
contentWindow.document,iframeDocument.open(),iframeDocument.write(lt+"script"+gt+"document.F=Object"+lt+"/script"+gt),iframeDocument.close(),createDict=iframeDocument.
F;i--;)delete createDict[PROTOTYPE][enumBugKeys[i]];return createDict()};module2.exports=Object.create||function(O,Properties){var result;return O!==null?(Empty[PROTOTYPE]=
anObject(O),result=new Empty,Empty[PROTOTYPE]=null,result[IE_PROTO]=O):result=createDict(),Properties===void 0?result:dPs(result,Properties)}}),(function(module2,exports2,__nested_webpack_require_212180__){
var dP=__nested_webpack_require_212180__(50),anObject=__nested_webpack_require_212180__(27),getKeys=__nested_webpack_require_212180__(132);module2.exports=__nested_webpack_require_212180__(
33)?Object.defineProperties:function(O,Properties){anObject(O);for(var keys=getKeys(Properties),length=keys.length,i=0,P;length>i;)dP.f(O,P=keys[i++],Properties[P]);
return O}}),(function(module2,exports2,__nested_webpack_require_212660__){var has=__nested_webpack_require_212660__(49),toObject=__nested_webpack_require_212660__(
133),IE_PROTO=__nested_webpack_require_212660__(72)("IE_PROTO"),ObjectProto=Object.prototype;module2.exports=Object.getPrototypeOf||function(O){return O=toObject(
O),has(O,IE_PROTO)?O[IE_PROTO]:typeof O.constructor=="function"&&O instanceof O.constructor?O.constructor.prototype:O instanceof Object?ObjectProto:null}}),(function(module2,exports2,__nested_webpack_require_213238__){
var has=__nested_webpack_require_213238__(49),toIObject=__nested_webpack_require_213238__(74),arrayIndexOf=__nested_webpack_require_213238__(182)(!1),IE_PROTO=__nested_webpack_require_213238__(
72)("IE_PROTO");module2.exports=function(object,names){var O=toIObject(object),i=0,result=[],key;for(key in O)key!=IE_PROTO&&has(O,key)&&result.push(key);for(;names.
length>i;)has(O,key=names[i++])&&(~arrayIndexOf(result,key)||result.push(key));return result}}),(function(module2,exports2,__nested_webpack_require_213854__){var hide=__nested_webpack_require_213854__(
31);module2.exports=function(target,src,safe){for(var key in src)safe&&target[key]?target[key]=src[key]:hide(target,key,src[key]);return target}}),(function(module2,exports2,__nested_webpack_require_214155__){
module2.exports=__nested_webpack_require_214155__(31)}),(function(module2,exports2,__nested_webpack_require_214276__){"use strict";var global=__nested_webpack_require_214276__(
11),core=__nested_webpack_require_214276__(23),dP=__nested_webpack_require_214276__(50),DESCRIPTORS=__nested_webpack_require_214276__(33),SPECIES=__nested_webpack_require_214276__(
13)("species");module2.exports=function(KEY){var C=typeof core[KEY]=="function"?core[KEY]:global[KEY];DESCRIPTORS&&C&&!C[SPECIES]&&dP.f(C,SPECIES,{configurable:!0,
get:function(){return this}})}}),(function(module2,exports2,__nested_webpack_require_214803__){var toInteger=__nested_webpack_require_214803__(73),defined=__nested_webpack_require_214803__(
67);module2.exports=function(TO_STRING){return function(that,pos){var s=String(defined(that)),i=toInteger(pos),l=s.length,a,b;return i<0||i>=l?TO_STRING?"":void 0:
(a=s.charCodeAt(i),a<55296||a>56319||i+1===l||(b=s.charCodeAt(i+1))<56320||b>57343?TO_STRING?s.charAt(i):a:TO_STRING?s.slice(i,i+2):(a-55296<<10)+(b-56320)+65536)}}}),
(function(module2,exports2,__nested_webpack_require_215503__){var toInteger=__nested_webpack_require_215503__(73),max=Math.max,min=Math.min;module2.exports=function(index,length){
return index=toInteger(index),index<0?max(index+length,0):min(index,length)}}),(function(module2,exports2,__nested_webpack_require_215804__){var isObject=__nested_webpack_require_215804__(
34);module2.exports=function(it,S){if(!isObject(it))return it;var fn,val;if(S&&typeof(fn=it.toString)=="function"&&!isObject(val=fn.call(it))||typeof(fn=it.valueOf)==
"function"&&!isObject(val=fn.call(it))||!S&&typeof(fn=it.toString)=="function"&&!isObject(val=fn.call(it)))return val;throw TypeError("Can't convert object to p\
rimitive value")}}),(function(module2,exports2,__nested_webpack_require_216538__){var global=__nested_webpack_require_216538__(11),navigator2=global.navigator;module2.
exports=navigator2&&navigator2.userAgent||""}),(function(module2,exports2,__nested_webpack_require_216747__){var classof=__nested_webpack_require_216747__(100),
ITERATOR=__nested_webpack_require_216747__(13)("iterator"),Iterators=__nested_webpack_require_216747__(35);module2.exports=__nested_webpack_require_216747__(23).
getIteratorMethod=function(it){if(it!=null)return it[ITERATOR]||it["@@iterator"]||Iterators[classof(it)]}}),(function(module2,exports2,__nested_webpack_require_217137__){
"use strict";var addToUnscopables=__nested_webpack_require_217137__(180),step=__nested_webpack_require_217137__(190),Iterators=__nested_webpack_require_217137__(
35),toIObject=__nested_webpack_require_217137__(74);module2.exports=__nested_webpack_require_217137__(103)(Array,"Array",function(iterated,kind){this._t=toIObject(
iterated),this._i=0,this._k=kind},function(){var O=this._t,kind=this._k,index=this._i++;return!O||index>=O.length?(this._t=void 0,step(1)):kind=="keys"?step(0,index):
kind=="values"?step(0,O[index]):step(0,[index,O[index]])},"values"),Iterators.Arguments=Iterators.Array,addToUnscopables("keys"),addToUnscopables("values"),addToUnscopables(
"entries")}),(function(module2,exports2){}),(function(module2,exports2,__nested_webpack_require_218382__){"use strict";var LIBRARY=__nested_webpack_require_218382__(
69),global=__nested_webpack_require_218382__(11),ctx=__nested_webpack_require_218382__(48),classof=__nested_webpack_require_218382__(100),$export=__nested_webpack_require_218382__(
41),isObject=__nested_webpack_require_218382__(34),aFunction=__nested_webpack_require_218382__(46),anInstance=__nested_webpack_require_218382__(181),forOf=__nested_webpack_require_218382__(
183),speciesConstructor=__nested_webpack_require_218382__(108),task=__nested_webpack_require_218382__(109).set,microtask=__nested_webpack_require_218382__(191)(),
newPromiseCapabilityModule=__nested_webpack_require_218382__(70),perform=__nested_webpack_require_218382__(104),userAgent=__nested_webpack_require_218382__(202),
promiseResolve=__nested_webpack_require_218382__(105),PROMISE="Promise",TypeError2=global.TypeError,process2=global.process,versions=process2&&process2.versions,
v8=versions&&versions.v8||"",$Promise=global[PROMISE],isNode=classof(process2)=="process",empty=function(){},Internal,newGenericPromiseCapability,OwnPromiseCapability,
Wrapper,newPromiseCapability=newGenericPromiseCapability=newPromiseCapabilityModule.f,USE_NATIVE=!!(function(){try{var promise=$Promise.resolve(1),FakePromise=(promise.
constructor={})[__nested_webpack_require_218382__(13)("species")]=function(exec){exec(empty,empty)};return(isNode||typeof PromiseRejectionEvent=="function")&&promise.
then(empty)instanceof FakePromise&&v8.indexOf("6.6")!==0&&userAgent.indexOf("Chrome/66")===-1}catch{}})(),isThenable=function(it){var then;return isObject(it)&&
typeof(then=it.then)=="function"?then:!1},notify=function(promise,isReject){if(!promise._n){promise._n=!0;var chain=promise._c;microtask(function(){for(var value=promise.
_v,ok=promise._s==1,i=0,run=function(reaction){var handler=ok?reaction.ok:reaction.fail,resolve=reaction.resolve,reject=reaction.reject,domain=reaction.domain,result,
then,exited;try{handler?(ok||(promise._h==2&&onHandleUnhandled(promise),promise._h=1),handler===!0?result=value:(domain&&domain.enter(),result=handler(value),domain&&
(domain.exit(),exited=!0)),result===reaction.promise?reject(TypeError2("Promise-chain cycle")):(then=isThenable(result))?then.call(result,resolve,reject):resolve(
result)):reject(value)}catch(e){domain&&!exited&&domain.exit(),reject(e)}};chain.length>i;)run(chain[i++]);promise._c=[],promise._n=!1,isReject&&!promise._h&&onUnhandled(
promise)})}},onUnhandled=function(promise){task.call(global,function(){var value=promise._v,unhandled=isUnhandled(promise),result,handler,console2;if(unhandled&&
(result=perform(function(){isNode?process2.emit("unhandledRejection",value,promise):(handler=global.onunhandledrejection)?handler({promise,reason:value}):(console2=
global.console)&&console2.error&&console2.error("Unhandled promise rejection",value)}),promise._h=isNode||isUnhandled(promise)?2:1),promise._a=void 0,unhandled&&
result.e)throw result.v})},isUnhandled=function(promise){return promise._h!==1&&(promise._a||promise._c).length===0},onHandleUnhandled=function(promise){task.call(
global,function(){var handler;isNode?process2.emit("rejectionHandled",promise):(handler=global.onrejectionhandled)&&handler({promise,reason:promise._v})})},$reject=function(value){
var promise=this;promise._d||(promise._d=!0,promise=promise._w||promise,promise._v=value,promise._s=2,promise._a||(promise._a=promise._c.slice()),notify(promise,
!0))},$resolve=function(value){var promise=this,then;if(!promise._d){promise._d=!0,promise=promise._w||promise;try{if(promise===value)throw TypeError2("Promise \
can't be resolved itself");(then=isThenable(value))?microtask(function(){var wrapper={_w:promise,_d:!1};try{then.call(value,ctx($resolve,wrapper,1),ctx($reject,
wrapper,1))}catch(e){$reject.call(wrapper,e)}}):(promise._v=value,promise._s=1,notify(promise,!1))}catch(e){$reject.call({_w:promise,_d:!1},e)}}};USE_NATIVE||($Promise=
function(executor){anInstance(this,$Promise,PROMISE,"_h"),aFunction(executor),Internal.call(this);try{executor(ctx($resolve,this,1),ctx($reject,this,1))}catch(err){
$reject.call(this,err)}},Internal=function(executor){this._c=[],this._a=void 0,this._s=0,this._d=!1,this._v=void 0,this._h=0,this._n=!1},Internal.prototype=__nested_webpack_require_218382__(
196)($Promise.prototype,{then:function(onFulfilled,onRejected){var reaction=newPromiseCapability(speciesConstructor(this,$Promise));return reaction.ok=typeof onFulfilled==
"function"?onFulfilled:!0,reaction.fail=typeof onRejected=="function"&&onRejected,reaction.domain=isNode?process2.domain:void 0,this._c.push(reaction),this._a&&
this._a.push(reaction),this._s&&notify(this,!1),reaction.promise},catch:function(onRejected){return this.then(void 0,onRejected)}}),OwnPromiseCapability=function(){
var promise=new Internal;this.promise=promise,this.resolve=ctx($resolve,promise,1),this.reject=ctx($reject,promise,1)},newPromiseCapabilityModule.f=newPromiseCapability=
function(C){return C===$Promise||C===Wrapper?new OwnPromiseCapability(C):newGenericPromiseCapability(C)}),$export($export.G+$export.W+$export.F*!USE_NATIVE,{Promise:$Promise}),
__nested_webpack_require_218382__(71)($Promise,PROMISE),__nested_webpack_require_218382__(198)(PROMISE),Wrapper=__nested_webpack_require_218382__(23)[PROMISE],$export(
$export.S+$export.F*!USE_NATIVE,PROMISE,{reject:function(r){var capability=newPromiseCapability(this),$$reject=capability.reject;return $$reject(r),capability.promise}}),
$export($export.S+$export.F*(LIBRARY||!USE_NATIVE),PROMISE,{resolve:function(x){return promiseResolve(LIBRARY&&this===Wrapper?$Promise:this,x)}}),$export($export.
S+$export.F*!(USE_NATIVE&&__nested_webpack_require_218382__(189)(function(iter){$Promise.all(iter).catch(empty)})),PROMISE,{all:function(iterable){var C=this,capability=newPromiseCapability(
C),resolve=capability.resolve,reject=capability.reject,result=perform(function(){var values=[],index=0,remaining=1;forOf(iterable,!1,function(promise){var $index=index++,
alreadyCalled=!1;values.push(void 0),remaining++,C.resolve(promise).then(function(value){alreadyCalled||(alreadyCalled=!0,values[$index]=value,--remaining||resolve(
values))},reject)}),--remaining||resolve(values)});return result.e&&reject(result.v),capability.promise},race:function(iterable){var C=this,capability=newPromiseCapability(
C),reject=capability.reject,result=perform(function(){forOf(iterable,!1,function(promise){C.resolve(promise).then(capability.resolve,reject)})});return result.e&&
reject(result.v),capability.promise}})}),(function(module2,exports2,__nested_webpack_require_228275__){"use strict";var $at=__nested_webpack_require_228275__(199)(
!0);__nested_webpack_require_228275__(103)(String,"String",function(iterated){this._t=String(iterated),this._i=0},function(){var O=this._t,index=this._i,point;return index>=
O.length?{value:void 0,done:!0}:(point=$at(O,index),this._i+=point.length,{value:point,done:!1})})}),(function(module2,exports2,__nested_webpack_require_228886__){
"use strict";var $export=__nested_webpack_require_228886__(41),core=__nested_webpack_require_228886__(23),global=__nested_webpack_require_228886__(11),speciesConstructor=__nested_webpack_require_228886__(
108),promiseResolve=__nested_webpack_require_228886__(105);$export($export.P+$export.R,"Promise",{finally:function(onFinally){var C=speciesConstructor(this,core.
Promise||global.Promise),isFunction=typeof onFinally=="function";return this.then(isFunction?function(x){return promiseResolve(C,onFinally()).then(function(){return x})}:
onFinally,isFunction?function(e){return promiseResolve(C,onFinally()).then(function(){throw e})}:onFinally)}})}),(function(module2,exports2,__nested_webpack_require_229726__){
"use strict";var $export=__nested_webpack_require_229726__(41),newPromiseCapability=__nested_webpack_require_229726__(70),perform=__nested_webpack_require_229726__(
104);$export($export.S,"Promise",{try:function(callbackfn){var promiseCapability=newPromiseCapability.f(this),result=perform(callbackfn);return(result.e?promiseCapability.
reject:promiseCapability.resolve)(result.v),promiseCapability.promise}})}),(function(module2,exports2,__nested_webpack_require_230276__){__nested_webpack_require_230276__(
204);for(var global=__nested_webpack_require_230276__(11),hide=__nested_webpack_require_230276__(31),Iterators=__nested_webpack_require_230276__(35),TO_STRING_TAG=__nested_webpack_require_230276__(
13)("toStringTag"),DOMIterables="CSSRuleList,CSSStyleDeclaration,CSSValueList,ClientRectList,DOMRectList,DOMStringList,DOMTokenList,DataTransferItemList,FileLis\
t,HTMLAllCollection,HTMLCollection,HTMLFormElement,HTMLSelectElement,MediaList,MimeTypeArray,NamedNodeMap,NodeList,PaintRequestList,Plugin,PluginArray,SVGLength\
List,SVGNumberList,SVGPathSegList,SVGPointList,SVGStringList,SVGTransformList,SourceBufferList,StyleSheetList,TextTrackCueList,TextTrackList,TouchList".split(","),
i=0;i<DOMIterables.length;i++){var NAME=DOMIterables[i],Collection=global[NAME],proto=Collection&&Collection.prototype;proto&&!proto[TO_STRING_TAG]&&hide(proto,
TO_STRING_TAG,NAME),Iterators[NAME]=Iterators.Array}}),(function(module2,exports2,__nested_webpack_require_231331__){exports2=module2.exports=__nested_webpack_require_231331__(
112),exports2.log=log,exports2.formatArgs=formatArgs,exports2.save=save,exports2.load=load,exports2.useColors=useColors,exports2.storage=typeof chrome<"u"&&typeof chrome.
storage<"u"?chrome.storage.local:localstorage(),exports2.colors=["#0000CC","#0000FF","#0033CC","#0033FF","#0066CC","#0066FF","#0099CC","#0099FF","#00CC00","#00C\
C33","#00CC66","#00CC99","#00CCCC","#00CCFF","#3300CC","#3300FF","#3333CC","#3333FF","#3366CC","#3366FF","#3399CC","#3399FF","#33CC00","#33CC33","#33CC66","#33C\
C99","#33CCCC","#33CCFF","#6600CC","#6600FF","#6633CC","#6633FF","#66CC00","#66CC33","#9900CC","#9900FF","#9933CC","#9933FF","#99CC00","#99CC33","#CC0000","#CC0\
033","#CC0066","#CC0099","#CC00CC","#CC00FF","#CC3300","#CC3333","#CC3366","#CC3399","#CC33CC","#CC33FF","#CC6600","#CC6633","#CC9900","#CC9933","#CCCC00","#CCC\
C33","#FF0000","#FF0033","#FF0066","#FF0099","#FF00CC","#FF00FF","#FF3300","#FF3333","#FF3366","#FF3399","#FF33CC","#FF33FF","#FF6600","#FF6633","#FF9900","#FF9\
933","#FFCC00","#FFCC33"];function useColors(){return typeof window<"u"&&window.process&&window.process.type==="renderer"?!0:typeof navigator<"u"&&navigator.userAgent&&
navigator.userAgent.toLowerCase().match(/(edge|trident)\/(\d+)/)?!1:typeof document<"u"&&document.documentElement&&document.documentElement.style&&document.documentElement.
style.WebkitAppearance||typeof window<"u"&&window.console&&(window.console.firebug||window.console.exception&&window.console.table)||typeof navigator<"u"&&navigator.
userAgent&&navigator.userAgent.toLowerCase().match(/firefox\/(\d+)/)&&parseInt(RegExp.$1,10)>=31||typeof navigator<"u"&&navigator.userAgent&&navigator.userAgent.
toLowerCase().match(/applewebkit\/(\d+)/)}exports2.formatters.j=function(v){try{return JSON.stringify(v)}catch(err){return"[UnexpectedJSONParseError]: "+err.message}};
function formatArgs(args){var useColors2=this.useColors;if(args[0]=(useColors2?"%c":"")+this.namespace+(useColors2?" %c":" ")+args[0]+(useColors2?"%c ":" ")+"+"+
exports2.humanize(this.diff),!!useColors2){var c="color: "+this.color;args.splice(1,0,c,"color: inherit");var index=0,lastC=0;args[0].replace(/%[a-zA-Z%]/g,function(match){
match!=="%%"&&(index++,match==="%c"&&(lastC=index))}),args.splice(lastC,0,c)}}function log(){return typeof console=="object"&&console.log&&Function.prototype.apply.
call(console.log,console,arguments)}function save(namespaces){try{namespaces==null?exports2.storage.removeItem("debug"):exports2.storage.debug=namespaces}catch{}}
function load(){var r;try{r=exports2.storage.debug}catch{}return!r&&typeof process<"u"&&"env"in process&&(r=process.env.DEBUG),r}exports2.enable(load());function localstorage(){
try{return window.localStorage}catch{}}}),(function(module2,exports2,__nested_webpack_require_237123__){typeof process>"u"||process.type==="renderer"?module2.exports=
__nested_webpack_require_237123__(211):module2.exports=__nested_webpack_require_237123__(213)}),(function(module2,exports2,__nested_webpack_require_237470__){var tty=__nested_webpack_require_237470__(
79),util=__nested_webpack_require_237470__(2);exports2=module2.exports=__nested_webpack_require_237470__(112),exports2.init=init,exports2.log=log,exports2.formatArgs=
formatArgs,exports2.save=save,exports2.load=load,exports2.useColors=useColors,exports2.colors=[6,2,3,4,5,1];try{var supportsColor=__nested_webpack_require_237470__(
239);supportsColor&&supportsColor.level>=2&&(exports2.colors=[20,21,26,27,32,33,38,39,40,41,42,43,44,45,56,57,62,63,68,69,74,75,76,77,78,79,80,81,92,93,98,99,112,
113,128,129,134,135,148,149,160,161,162,163,164,165,166,167,168,169,170,171,172,173,178,179,184,185,196,197,198,199,200,201,202,203,204,205,206,207,208,209,214,
215,220,221])}catch{}exports2.inspectOpts=Object.keys(process.env).filter(function(key){return/^debug_/i.test(key)}).reduce(function(obj,key){var prop=key.substring(
6).toLowerCase().replace(/_([a-z])/g,function(_,k){return k.toUpperCase()}),val=process.env[key];return/^(yes|on|true|enabled)$/i.test(val)?val=!0:/^(no|off|false|disabled)$/i.
test(val)?val=!1:val==="null"?val=null:val=Number(val),obj[prop]=val,obj},{});function useColors(){return"colors"in exports2.inspectOpts?!!exports2.inspectOpts.
colors:tty.isatty(process.stderr.fd)}exports2.formatters.o=function(v){return this.inspectOpts.colors=this.useColors,util.inspect(v,this.inspectOpts).split(`
`).map(function(str){return str.trim()}).join(" ")},exports2.formatters.O=function(v){return this.inspectOpts.colors=this.useColors,util.inspect(v,this.inspectOpts)};
function formatArgs(args){var name=this.namespace,useColors2=this.useColors;if(useColors2){var c=this.color,colorCode="\x1B[3"+(c<8?c:"8;5;"+c),prefix="  "+colorCode+
";1m"+name+" \x1B[0m";args[0]=prefix+args[0].split(`
`).join(`
`+prefix),args.push(colorCode+"m+"+exports2.humanize(this.diff)+"\x1B[0m")}else args[0]=getDate()+name+" "+args[0]}function getDate(){return exports2.inspectOpts.
hideDate?"":new Date().toISOString()+" "}function log(){return process.stderr.write(util.format.apply(util,arguments)+`
`)}function save(namespaces){namespaces==null?delete process.env.DEBUG:process.env.DEBUG=namespaces}function load(){return process.env.DEBUG}function init(debug){
debug.inspectOpts={};for(var keys=Object.keys(exports2.inspectOpts),i=0;i<keys.length;i++)debug.inspectOpts[keys[i]]=exports2.inspectOpts[keys[i]]}exports2.enable(
load())}),,,,(function(module2,exports2,__nested_webpack_require_241942__){var pathModule=__nested_webpack_require_241942__(0),isWindows=process.platform==="win\
32",fs=__nested_webpack_require_241942__(3),DEBUG=process.env.NODE_DEBUG&&/fs/.test(process.env.NODE_DEBUG);function rethrow(){var callback;if(DEBUG){var backtrace=new Error;
callback=debugCallback}else callback=missingCallback;return callback;function debugCallback(err){err&&(backtrace.message=err.message,err=backtrace,missingCallback(
err))}function missingCallback(err){if(err){if(process.throwDeprecation)throw err;if(!process.noDeprecation){var msg="fs: missing callback "+(err.stack||err.message);
process.traceDeprecation?console.trace(msg):console.error(msg)}}}}function maybeCallback(cb){return typeof cb=="function"?cb:rethrow()}var normalize=pathModule.
normalize;if(isWindows)var nextPartRe=/(.*?)(?:[\/\\]+|$)/g;else var nextPartRe=/(.*?)(?:[\/]+|$)/g;if(isWindows)var splitRootRe=/^(?:[a-zA-Z]:|[\\\/]{2}[^\\\/]+[\\\/][^\\\/]+)?[\\\/]*/;else
var splitRootRe=/^[\/]*/;exports2.realpathSync=function(p,cache){if(p=pathModule.resolve(p),cache&&Object.prototype.hasOwnProperty.call(cache,p))return cache[p];
var original=p,seenLinks={},knownHard={},pos,current,base,previous;start();function start(){var m=splitRootRe.exec(p);pos=m[0].length,current=m[0],base=m[0],previous=
"",isWindows&&!knownHard[base]&&(fs.lstatSync(base),knownHard[base]=!0)}for(;pos<p.length;){nextPartRe.lastIndex=pos;var result=nextPartRe.exec(p);if(previous=current,
current+=result[0],base=previous+result[1],pos=nextPartRe.lastIndex,!(knownHard[base]||cache&&cache[base]===base)){var resolvedLink;if(cache&&Object.prototype.hasOwnProperty.
call(cache,base))resolvedLink=cache[base];else{var stat=fs.lstatSync(base);if(!stat.isSymbolicLink()){knownHard[base]=!0,cache&&(cache[base]=base);continue}var linkTarget=null;
if(!isWindows){var id=stat.dev.toString(32)+":"+stat.ino.toString(32);seenLinks.hasOwnProperty(id)&&(linkTarget=seenLinks[id])}linkTarget===null&&(fs.statSync(base),
linkTarget=fs.readlinkSync(base)),resolvedLink=pathModule.resolve(previous,linkTarget),cache&&(cache[base]=resolvedLink),isWindows||(seenLinks[id]=linkTarget)}p=
pathModule.resolve(resolvedLink,p.slice(pos)),start()}}return cache&&(cache[original]=p),p},exports2.realpath=function(p,cache,cb){if(typeof cb!="function"&&(cb=
maybeCallback(cache),cache=null),p=pathModule.resolve(p),cache&&Object.prototype.hasOwnProperty.call(cache,p))return process.nextTick(cb.bind(null,null,cache[p]));
var original=p,seenLinks={},knownHard={},pos,current,base,previous;start();function start(){var m=splitRootRe.exec(p);pos=m[0].length,current=m[0],base=m[0],previous=
"",isWindows&&!knownHard[base]?fs.lstat(base,function(err){if(err)return cb(err);knownHard[base]=!0,LOOP()}):process.nextTick(LOOP)}function LOOP(){if(pos>=p.length)
return cache&&(cache[original]=p),cb(null,p);nextPartRe.lastIndex=pos;var result=nextPartRe.exec(p);return previous=current,current+=result[0],base=previous+result[1],
pos=nextPartRe.lastIndex,knownHard[base]||cache&&cache[base]===base?process.nextTick(LOOP):cache&&Object.prototype.hasOwnProperty.call(cache,base)?gotResolvedLink(
cache[base]):fs.lstat(base,gotStat)}function gotStat(err,stat){if(err)return cb(err);if(!stat.isSymbolicLink())return knownHard[base]=!0,cache&&(cache[base]=base),
process.nextTick(LOOP);if(!isWindows){var id=stat.dev.toString(32)+":"+stat.ino.toString(32);if(seenLinks.hasOwnProperty(id))return gotTarget(null,seenLinks[id],
base)}fs.stat(base,function(err2){if(err2)return cb(err2);fs.readlink(base,function(err3,target){isWindows||(seenLinks[id]=target),gotTarget(err3,target)})})}function gotTarget(err,target,base2){
if(err)return cb(err);var resolvedLink=pathModule.resolve(previous,target);cache&&(cache[base2]=resolvedLink),gotResolvedLink(resolvedLink)}function gotResolvedLink(resolvedLink){
p=pathModule.resolve(resolvedLink,p.slice(pos)),start()}}}),(function(module2,exports2,__nested_webpack_require_250579__){module2.exports=globSync,globSync.GlobSync=
GlobSync;var fs=__nested_webpack_require_250579__(3),rp=__nested_webpack_require_250579__(114),minimatch=__nested_webpack_require_250579__(60),Minimatch=minimatch.
Minimatch,Glob=__nested_webpack_require_250579__(75).Glob,util=__nested_webpack_require_250579__(2),path=__nested_webpack_require_250579__(0),assert=__nested_webpack_require_250579__(
22),isAbsolute=__nested_webpack_require_250579__(76),common=__nested_webpack_require_250579__(115),alphasort=common.alphasort,alphasorti=common.alphasorti,setopts=common.
setopts,ownProp=common.ownProp,childrenIgnored=common.childrenIgnored,isIgnored=common.isIgnored;function globSync(pattern,options){if(typeof options=="function"||
arguments.length===3)throw new TypeError(`callback provided to sync glob
See: https://github.com/isaacs/node-glob/issues/167`);return new GlobSync(pattern,options).found}function GlobSync(pattern,options){if(!pattern)throw new Error(
"must provide pattern");if(typeof options=="function"||arguments.length===3)throw new TypeError(`callback provided to sync glob
See: https://github.com/isaacs/node-glob/issues/167`);if(!(this instanceof GlobSync))return new GlobSync(pattern,options);if(setopts(this,pattern,options),this.
noprocess)return this;var n=this.minimatch.set.length;this.matches=new Array(n);for(var i=0;i<n;i++)this._process(this.minimatch.set[i],i,!1);this._finish()}GlobSync.
prototype._finish=function(){if(assert(this instanceof GlobSync),this.realpath){var self2=this;this.matches.forEach(function(matchset,index){var set=self2.matches[index]=
Object.create(null);for(var p in matchset)try{p=self2._makeAbs(p);var real=rp.realpathSync(p,self2.realpathCache);set[real]=!0}catch(er){if(er.syscall==="stat")
set[self2._makeAbs(p)]=!0;else throw er}})}common.finish(this)},GlobSync.prototype._process=function(pattern,index,inGlobStar){assert(this instanceof GlobSync);
for(var n=0;typeof pattern[n]=="string";)n++;var prefix;switch(n){case pattern.length:this._processSimple(pattern.join("/"),index);return;case 0:prefix=null;break;default:
prefix=pattern.slice(0,n).join("/");break}var remain=pattern.slice(n),read;prefix===null?read=".":((isAbsolute(prefix)||isAbsolute(pattern.join("/")))&&(!prefix||
!isAbsolute(prefix))&&(prefix="/"+prefix),read=prefix);var abs=this._makeAbs(read);if(!childrenIgnored(this,read)){var isGlobStar=remain[0]===minimatch.GLOBSTAR;
isGlobStar?this._processGlobStar(prefix,read,abs,remain,index,inGlobStar):this._processReaddir(prefix,read,abs,remain,index,inGlobStar)}},GlobSync.prototype._processReaddir=
function(prefix,read,abs,remain,index,inGlobStar){var entries=this._readdir(abs,inGlobStar);if(entries){for(var pn=remain[0],negate=!!this.minimatch.negate,rawGlob=pn.
_glob,dotOk=this.dot||rawGlob.charAt(0)===".",matchedEntries=[],i=0;i<entries.length;i++){var e=entries[i];if(e.charAt(0)!=="."||dotOk){var m;negate&&!prefix?m=
!e.match(pn):m=e.match(pn),m&&matchedEntries.push(e)}}var len=matchedEntries.length;if(len!==0){if(remain.length===1&&!this.mark&&!this.stat){this.matches[index]||
(this.matches[index]=Object.create(null));for(var i=0;i<len;i++){var e=matchedEntries[i];prefix&&(prefix.slice(-1)!=="/"?e=prefix+"/"+e:e=prefix+e),e.charAt(0)===
"/"&&!this.nomount&&(e=path.join(this.root,e)),this._emitMatch(index,e)}return}remain.shift();for(var i=0;i<len;i++){var e=matchedEntries[i],newPattern;prefix?newPattern=
[prefix,e]:newPattern=[e],this._process(newPattern.concat(remain),index,inGlobStar)}}}},GlobSync.prototype._emitMatch=function(index,e){if(!isIgnored(this,e)){var abs=this.
_makeAbs(e);if(this.mark&&(e=this._mark(e)),this.absolute&&(e=abs),!this.matches[index][e]){if(this.nodir){var c=this.cache[abs];if(c==="DIR"||Array.isArray(c))
return}this.matches[index][e]=!0,this.stat&&this._stat(e)}}},GlobSync.prototype._readdirInGlobStar=function(abs){if(this.follow)return this._readdir(abs,!1);var entries,
lstat,stat;try{lstat=fs.lstatSync(abs)}catch(er){if(er.code==="ENOENT")return null}var isSym=lstat&&lstat.isSymbolicLink();return this.symlinks[abs]=isSym,!isSym&&
lstat&&!lstat.isDirectory()?this.cache[abs]="FILE":entries=this._readdir(abs,!1),entries},GlobSync.prototype._readdir=function(abs,inGlobStar){var entries;if(inGlobStar&&
!ownProp(this.symlinks,abs))return this._readdirInGlobStar(abs);if(ownProp(this.cache,abs)){var c=this.cache[abs];if(!c||c==="FILE")return null;if(Array.isArray(
c))return c}try{return this._readdirEntries(abs,fs.readdirSync(abs))}catch(er){return this._readdirError(abs,er),null}},GlobSync.prototype._readdirEntries=function(abs,entries){
if(!this.mark&&!this.stat)for(var i=0;i<entries.length;i++){var e=entries[i];abs==="/"?e=abs+e:e=abs+"/"+e,this.cache[e]=!0}return this.cache[abs]=entries,entries},
GlobSync.prototype._readdirError=function(f,er){switch(er.code){case"ENOTSUP":case"ENOTDIR":var abs=this._makeAbs(f);if(this.cache[abs]="FILE",abs===this.cwdAbs){
var error=new Error(er.code+" invalid cwd "+this.cwd);throw error.path=this.cwd,error.code=er.code,error}break;case"ENOENT":case"ELOOP":case"ENAMETOOLONG":case"\
UNKNOWN":this.cache[this._makeAbs(f)]=!1;break;default:if(this.cache[this._makeAbs(f)]=!1,this.strict)throw er;this.silent||console.error("glob error",er);break}},
GlobSync.prototype._processGlobStar=function(prefix,read,abs,remain,index,inGlobStar){var entries=this._readdir(abs,inGlobStar);if(entries){var remainWithoutGlobStar=remain.
slice(1),gspref=prefix?[prefix]:[],noGlobStar=gspref.concat(remainWithoutGlobStar);this._process(noGlobStar,index,!1);var len=entries.length,isSym=this.symlinks[abs];
if(!(isSym&&inGlobStar))for(var i=0;i<len;i++){var e=entries[i];if(!(e.charAt(0)==="."&&!this.dot)){var instead=gspref.concat(entries[i],remainWithoutGlobStar);
this._process(instead,index,!0);var below=gspref.concat(entries[i],remain);this._process(below,index,!0)}}}},GlobSync.prototype._processSimple=function(prefix,index){
var exists=this._stat(prefix);if(this.matches[index]||(this.matches[index]=Object.create(null)),!!exists){if(prefix&&isAbsolute(prefix)&&!this.nomount){var trail=/[\/\\]$/.
test(prefix);prefix.charAt(0)==="/"?prefix=path.join(this.root,prefix):(prefix=path.resolve(this.root,prefix),trail&&(prefix+="/"))}process.platform==="win32"&&
(prefix=prefix.replace(/\\/g,"/")),this._emitMatch(index,prefix)}},GlobSync.prototype._stat=function(f){var abs=this._makeAbs(f),needDir=f.slice(-1)==="/";if(f.
length>this.maxLength)return!1;if(!this.stat&&ownProp(this.cache,abs)){var c=this.cache[abs];if(Array.isArray(c)&&(c="DIR"),!needDir||c==="DIR")return c;if(needDir&&
c==="FILE")return!1}var exists,stat=this.statCache[abs];if(!stat){var lstat;try{lstat=fs.lstatSync(abs)}catch(er){if(er&&(er.code==="ENOENT"||er.code==="ENOTDIR"))
return this.statCache[abs]=!1,!1}if(lstat&&lstat.isSymbolicLink())try{stat=fs.statSync(abs)}catch{stat=lstat}else stat=lstat}this.statCache[abs]=stat;var c=!0;return stat&&
(c=stat.isDirectory()?"DIR":"FILE"),this.cache[abs]=this.cache[abs]||c,needDir&&c==="FILE"?!1:c},GlobSync.prototype._mark=function(p){return common.mark(this,p)},
GlobSync.prototype._makeAbs=function(f){return common.makeAbs(this,f)}}),,,(function(module2,exports2,__webpack_require__2){"use strict";module2.exports=function(flag,argv){
argv=argv||process.argv;var terminatorPos=argv.indexOf("--"),prefix=/^--/.test(flag)?"":"--",pos=argv.indexOf(prefix+flag);return pos!==-1&&(terminatorPos!==-1?
pos<terminatorPos:!0)}}),,(function(module2,exports2,__nested_webpack_require_263098__){var wrappy=__nested_webpack_require_263098__(123),reqs=Object.create(null),
once=__nested_webpack_require_263098__(61);module2.exports=wrappy(inflight);function inflight(key,cb){return reqs[key]?(reqs[key].push(cb),null):(reqs[key]=[cb],
makeres(key))}function makeres(key){return once(function RES(){var cbs=reqs[key],len=cbs.length,args=slice(arguments);try{for(var i=0;i<len;i++)cbs[i].apply(null,
args)}finally{cbs.length>len?(cbs.splice(0,len),process.nextTick(function(){RES.apply(null,args)})):delete reqs[key]}})}function slice(args){for(var length=args.
length,array=[],i=0;i<length;i++)array[i]=args[i];return array}}),(function(module2,exports2){typeof Object.create=="function"?module2.exports=function(ctor,superCtor){
ctor.super_=superCtor,ctor.prototype=Object.create(superCtor.prototype,{constructor:{value:ctor,enumerable:!1,writable:!0,configurable:!0}})}:module2.exports=function(ctor,superCtor){
ctor.super_=superCtor;var TempCtor=function(){};TempCtor.prototype=superCtor.prototype,ctor.prototype=new TempCtor,ctor.prototype.constructor=ctor}}),,,(function(module2,exports2,__nested_webpack_require_265309__){
module2.exports=typeof __nested_webpack_require_265309__<"u"}),,(function(module2,exports2){var s=1e3,m=s*60,h=m*60,d=h*24,y=d*365.25;module2.exports=function(val,options){
options=options||{};var type=typeof val;if(type==="string"&&val.length>0)return parse(val);if(type==="number"&&isNaN(val)===!1)return options.long?fmtLong(val):
fmtShort(val);throw new Error("val is not a non-empty string or a valid number. val="+JSON.stringify(val))};function parse(str){if(str=String(str),!(str.length>
100)){var match=/^((?:\d+)?\.?\d+) *(milliseconds?|msecs?|ms|seconds?|secs?|s|minutes?|mins?|m|hours?|hrs?|h|days?|d|years?|yrs?|y)?$/i.exec(str);if(match){var n=parseFloat(
match[1]),type=(match[2]||"ms").toLowerCase();switch(type){case"years":case"year":case"yrs":case"yr":case"y":return n*y;case"days":case"day":case"d":return n*d;case"\
hours":case"hour":case"hrs":case"hr":case"h":return n*h;case"minutes":case"minute":case"mins":case"min":case"m":return n*m;case"seconds":case"second":case"secs":case"\
sec":case"s":return n*s;case"milliseconds":case"millisecond":case"msecs":case"msec":case"ms":return n;default:return}}}}function fmtShort(ms){return ms>=d?Math.
round(ms/d)+"d":ms>=h?Math.round(ms/h)+"h":ms>=m?Math.round(ms/m)+"m":ms>=s?Math.round(ms/s)+"s":ms+"ms"}function fmtLong(ms){return plural(ms,d,"day")||plural(
ms,h,"hour")||plural(ms,m,"minute")||plural(ms,s,"second")||ms+" ms"}function plural(ms,n,name){if(!(ms<n))return ms<n*1.5?Math.floor(ms/n)+" "+name:Math.ceil(ms/
n)+" "+name+"s"}}),,,,(function(module2,exports2,__nested_webpack_require_268374__){module2.exports=rimraf,rimraf.sync=rimrafSync;var assert=__nested_webpack_require_268374__(
22),path=__nested_webpack_require_268374__(0),fs=__nested_webpack_require_268374__(3),glob=__nested_webpack_require_268374__(75),_0666=parseInt("666",8),defaultGlobOpts={
nosort:!0,silent:!0},timeout=0,isWindows=process.platform==="win32";function defaults(options){var methods=["unlink","chmod","stat","lstat","rmdir","readdir"];methods.
forEach(function(m){options[m]=options[m]||fs[m],m=m+"Sync",options[m]=options[m]||fs[m]}),options.maxBusyTries=options.maxBusyTries||3,options.emfileWait=options.
emfileWait||1e3,options.glob===!1&&(options.disableGlob=!0),options.disableGlob=options.disableGlob||!1,options.glob=options.glob||defaultGlobOpts}function rimraf(p,options,cb){
typeof options=="function"&&(cb=options,options={}),assert(p,"rimraf: missing path"),assert.equal(typeof p,"string","rimraf: path should be a string"),assert.equal(
typeof cb,"function","rimraf: callback function required"),assert(options,"rimraf: invalid options argument provided"),assert.equal(typeof options,"object","rim\
raf: options should be object"),defaults(options);var busyTries=0,errState=null,n=0;if(options.disableGlob||!glob.hasMagic(p))return afterGlob(null,[p]);options.
lstat(p,function(er,stat){if(!er)return afterGlob(null,[p]);glob(p,options.glob,afterGlob)});function next(er){errState=errState||er,--n===0&&cb(errState)}function afterGlob(er,results){
if(er)return cb(er);if(n=results.length,n===0)return cb();results.forEach(function(p2){rimraf_(p2,options,function CB(er2){if(er2){if((er2.code==="EBUSY"||er2.code===
"ENOTEMPTY"||er2.code==="EPERM")&&busyTries<options.maxBusyTries){busyTries++;var time=busyTries*100;return setTimeout(function(){rimraf_(p2,options,CB)},time)}
if(er2.code==="EMFILE"&&timeout<options.emfileWait)return setTimeout(function(){rimraf_(p2,options,CB)},timeout++);er2.code==="ENOENT"&&(er2=null)}timeout=0,next(
er2)})})}}function rimraf_(p,options,cb){assert(p),assert(options),assert(typeof cb=="function"),options.lstat(p,function(er,st){if(er&&er.code==="ENOENT")return cb(
null);if(er&&er.code==="EPERM"&&isWindows&&fixWinEPERM(p,options,er,cb),st&&st.isDirectory())return rmdir(p,options,er,cb);options.unlink(p,function(er2){if(er2){
if(er2.code==="ENOENT")return cb(null);if(er2.code==="EPERM")return isWindows?fixWinEPERM(p,options,er2,cb):rmdir(p,options,er2,cb);if(er2.code==="EISDIR")return rmdir(
p,options,er2,cb)}return cb(er2)})})}function fixWinEPERM(p,options,er,cb){assert(p),assert(options),assert(typeof cb=="function"),er&&assert(er instanceof Error),
options.chmod(p,_0666,function(er2){er2?cb(er2.code==="ENOENT"?null:er):options.stat(p,function(er3,stats){er3?cb(er3.code==="ENOENT"?null:er):stats.isDirectory()?
rmdir(p,options,er,cb):options.unlink(p,cb)})})}function fixWinEPERMSync(p,options,er){assert(p),assert(options),er&&assert(er instanceof Error);try{options.chmodSync(
p,_0666)}catch(er2){if(er2.code==="ENOENT")return;throw er}try{var stats=options.statSync(p)}catch(er3){if(er3.code==="ENOENT")return;throw er}stats.isDirectory()?
rmdirSync(p,options,er):options.unlinkSync(p)}function rmdir(p,options,originalEr,cb){assert(p),assert(options),originalEr&&assert(originalEr instanceof Error),
assert(typeof cb=="function"),options.rmdir(p,function(er){er&&(er.code==="ENOTEMPTY"||er.code==="EEXIST"||er.code==="EPERM")?rmkids(p,options,cb):er&&er.code===
"ENOTDIR"?cb(originalEr):cb(er)})}function rmkids(p,options,cb){assert(p),assert(options),assert(typeof cb=="function"),options.readdir(p,function(er,files){if(er)
return cb(er);var n=files.length;if(n===0)return options.rmdir(p,cb);var errState;files.forEach(function(f){rimraf(path.join(p,f),options,function(er2){if(!errState){
if(er2)return cb(errState=er2);--n===0&&options.rmdir(p,cb)}})})})}function rimrafSync(p,options){options=options||{},defaults(options),assert(p,"rimraf: missin\
g path"),assert.equal(typeof p,"string","rimraf: path should be a string"),assert(options,"rimraf: missing options"),assert.equal(typeof options,"object","rimra\
f: options should be object");var results;if(options.disableGlob||!glob.hasMagic(p))results=[p];else try{options.lstatSync(p),results=[p]}catch{results=glob.sync(
p,options.glob)}if(results.length)for(var i=0;i<results.length;i++){var p=results[i];try{var st=options.lstatSync(p)}catch(er){if(er.code==="ENOENT")return;er.code===
"EPERM"&&isWindows&&fixWinEPERMSync(p,options,er)}try{st&&st.isDirectory()?rmdirSync(p,options,null):options.unlinkSync(p)}catch(er){if(er.code==="ENOENT")return;
if(er.code==="EPERM")return isWindows?fixWinEPERMSync(p,options,er):rmdirSync(p,options,er);if(er.code!=="EISDIR")throw er;rmdirSync(p,options,er)}}}function rmdirSync(p,options,originalEr){
assert(p),assert(options),originalEr&&assert(originalEr instanceof Error);try{options.rmdirSync(p)}catch(er){if(er.code==="ENOENT")return;if(er.code==="ENOTDIR")
throw originalEr;(er.code==="ENOTEMPTY"||er.code==="EEXIST"||er.code==="EPERM")&&rmkidsSync(p,options)}}function rmkidsSync(p,options){assert(p),assert(options),
options.readdirSync(p).forEach(function(f){rimrafSync(path.join(p,f),options)});var retries=isWindows?100:1,i=0;do{var threw=!0;try{var ret=options.rmdirSync(p,
options);return threw=!1,ret}finally{if(++i<retries&&threw)continue}}while(!0)}}),,,,,,(function(module2,exports2,__nested_webpack_require_277532__){"use strict";
var hasFlag=__nested_webpack_require_277532__(221),support=function(level){return level===0?!1:{level,hasBasic:!0,has256:level>=2,has16m:level>=3}},supportLevel=(function(){
return hasFlag("no-color")||hasFlag("no-colors")||hasFlag("color=false")?0:hasFlag("color=16m")||hasFlag("color=full")||hasFlag("color=truecolor")?3:hasFlag("co\
lor=256")?2:hasFlag("color")||hasFlag("colors")||hasFlag("color=true")||hasFlag("color=always")?1:process.stdout&&!process.stdout.isTTY?0:process.platform==="wi\
n32"?1:"CI"in process.env?"TRAVIS"in process.env||process.env.CI==="Travis"?1:0:"TEAMCITY_VERSION"in process.env?process.env.TEAMCITY_VERSION.match(/^(9\.(0*[1-9]\d*)\.|\d{2,}\.)/)===
null?0:1:/^(screen|xterm)-256(?:color)?/.test(process.env.TERM)?2:/^screen|^xterm|^vt100|color|ansi|cygwin|linux/i.test(process.env.TERM)||"COLORTERM"in process.
env?1:(process.env.TERM==="dumb",0)})();supportLevel===0&&"FORCE_COLOR"in process.env&&(supportLevel=1),module2.exports=process&&support(supportLevel)})])})};
