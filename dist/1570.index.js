"use strict";exports.id=1570,exports.ids=[1570],exports.modules={61570:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,
{analyseInBatches:()=>analyseInBatches});var $module0=__webpack_require__(48161),$module0_default=__webpack_require__.n($module0),$module1=__webpack_require__(75919),
$module1_default=__webpack_require__.n($module1),$module2=__webpack_require__(63692),$module3=__webpack_require__(48245);const BATCH=8,MIN_BYTES=2e6,MIN_FILES=32,
WORKERS=2;function startWorker(script,files){const answered=new Int32Array(new SharedArrayBuffer(4)),worker=new $module1.Worker(script,{workerData:answered,resourceLimits:{
stackSizeMb:4,maxYoungGenerationSizeMb:24,maxOldGenerationSizeMb:256}}),answer=value=>{worker.postMessage(value),Atomics.store(answered,0,1),Atomics.notify(answered,
0)};let finish=_done=>{};const failed=new Promise((_,reject)=>{worker.on("error",reject).on("exit",reject),worker.on("message",message=>{"done"in message?finish(
message.done):files[message.method](message.path).then(answer,reject)})});return failed.catch(()=>{}),{analyse(batch){return worker.postMessage(batch),Promise.race(
[failed,new Promise(resolve=>{finish=resolve})])},stop:()=>worker.terminate()}}async function isMuch(files,paths){if(paths.length<MIN_FILES)return!1;let bytes=0;
for(const path of paths)if(bytes+=await files.size(path)??0,bytes>=MIN_BYTES)return!0;return!1}async function analyseInBatches(files,paths,{workers:mayUseWorkers,
focus,parsed}){const script=(0,$module3.P)("flow-worker.js"),workers=mayUseWorkers&&script&&(0,$module0.availableParallelism)()>=WORKERS&&await isMuch(files,paths)?
Array.from({length:WORKERS},()=>startWorker(script,files)):[],here={analyse:(0,$module2.M)(files,{focus,parsed})},waiting=[...Array.from({length:Math.ceil(paths.
length/BATCH)},(_,at)=>paths.slice(at*BATCH,(at+1)*BATCH)).entries()],results=[];async function work(thread){for(;;){const next=thread===workers[1]?waiting.pop():
waiting.shift();if(!next)return;try{results[next[0]]=await thread.analyse(next[1])}catch(error){if(thread===here)throw error;waiting.push(next);return}}}try{return await Promise.
all(workers.map(work)),await work(here),results}finally{await Promise.all(workers.map(worker=>worker.stop?.()))}}})};
