"use strict";
exports.id = 1570;
exports.ids = [1570];
exports.modules = {

/***/ 61570:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   analyseInBatches: () => (/* binding */ analyseInBatches)
/* harmony export */ });
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(48161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_worker_threads__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(75919);
/* harmony import */ var node_worker_threads__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_worker_threads__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _entries_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(63692);
/* harmony import */ var _grammars_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(48245);
// Shares many entry files among worker threads.




const BATCH = 8;
/** A worker compiles the grammars and the engine anew, which less code than this does not repay. */
const MIN_BYTES = 2_000_000;
const MIN_FILES = 32;
/** Each holds its own parsed files, so more would break the bound on memory. */
const WORKERS = 2;
function startWorker(script, files) {
    const answered = new Int32Array(new SharedArrayBuffer(4));
    const worker = new node_worker_threads__WEBPACK_IMPORTED_MODULE_1__.Worker(script, {
        workerData: answered,
        resourceLimits: { stackSizeMb: 4, maxYoungGenerationSizeMb: 24, maxOldGenerationSizeMb: 256 },
    });
    const answer = (value) => {
        worker.postMessage(value);
        Atomics.store(answered, 0, 1);
        Atomics.notify(answered, 0);
    };
    let finish = (_done) => { };
    const failed = new Promise((_, reject) => {
        worker.on('error', reject).on('exit', reject);
        worker.on('message', (message) => {
            if ('done' in message)
                finish(message.done);
            else
                files[message.method](message.path).then(answer, reject);
        });
    });
    failed.catch(() => { });
    return {
        analyse(batch) {
            worker.postMessage(batch);
            return Promise.race([
                failed,
                new Promise((resolve) => {
                    finish = resolve;
                }),
            ]);
        },
        stop: () => worker.terminate(),
    };
}
async function isMuch(files, paths) {
    if (paths.length < MIN_FILES)
        return false;
    let bytes = 0;
    for (const path of paths) {
        bytes += (await files.size(path)) ?? 0;
        if (bytes >= MIN_BYTES)
            return true;
    }
    return false;
}
/** The results of consecutive batches, in the order of the paths whichever thread took them. */
async function analyseInBatches(files, paths, { workers: mayUseWorkers, focus }) {
    const script = (0,_grammars_js__WEBPACK_IMPORTED_MODULE_3__/* .besideBundle */ .P)('flow-worker.js');
    const pays = mayUseWorkers && script && (0,node_os__WEBPACK_IMPORTED_MODULE_0__.availableParallelism)() >= WORKERS && (await isMuch(files, paths));
    const workers = pays ? Array.from({ length: WORKERS }, () => startWorker(script, files)) : [];
    const here = { analyse: (0,_entries_js__WEBPACK_IMPORTED_MODULE_2__/* .entryAnalyser */ .M)(files, { focus }) };
    const batches = Array.from({ length: Math.ceil(paths.length / BATCH) }, (_, at) => paths.slice(at * BATCH, (at + 1) * BATCH));
    const waiting = [...batches.entries()];
    const results = [];
    // Neighbouring files import the same ones, so the threads work from opposite ends.
    async function work(thread) {
        for (;;) {
            const next = thread === workers[1] ? waiting.pop() : waiting.shift();
            if (!next)
                return;
            try {
                results[next[0]] = await thread.analyse(next[1]);
            }
            catch (error) {
                if (thread === here)
                    throw error;
                waiting.push(next);
                return;
            }
        }
    }
    try {
        // This thread stays free meanwhile: the workers read files through it, and would wait while it analysed one.
        await Promise.all(workers.map(work));
        // Everything when there are no workers, else what failed ones gave back.
        await work(here);
        return results;
    }
    finally {
        await Promise.all(workers.map((worker) => worker.stop?.()));
    }
}


/***/ })

};
;