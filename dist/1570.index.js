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
/* harmony import */ var _entries_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(62501);
/* harmony import */ var _grammars_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(48245);
// Shares many entry files between this thread and workers.




const BATCH = 32;
/** A worker compiles the grammars and the engine anew, which fewer files than this do not repay. */
const FILES_PER_WORKER = 400;
/** Each thread holds its own parsed files, so more would break the bound on memory. */
const MAX_WORKERS = 1;
function startWorker(script, files) {
    const worker = new node_worker_threads__WEBPACK_IMPORTED_MODULE_1__.Worker(script, {
        resourceLimits: { stackSizeMb: 4, maxYoungGenerationSizeMb: 24, maxOldGenerationSizeMb: 256 },
    });
    const send = (message) => worker.postMessage(message);
    let finish = (_done) => { };
    const failed = new Promise((_, reject) => {
        worker.on('error', reject).on('exit', reject);
        worker.on('message', (message) => {
            if ('done' in message)
                finish(message.done);
            else
                files[message.method](message.path).then((value) => send({ answers: message.asks, value }), reject);
        });
    });
    failed.catch(() => { });
    return {
        analyse(batch) {
            send({ batch });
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
/** The results of consecutive batches, in the order of the paths whichever thread took them. */
async function analyseInBatches(files, paths) {
    const script = (0,_grammars_js__WEBPACK_IMPORTED_MODULE_3__/* .besideBundle */ .P)('flow-worker.js');
    const count = Math.min(MAX_WORKERS, (0,node_os__WEBPACK_IMPORTED_MODULE_0__.availableParallelism)() - 1, Math.floor(paths.length / FILES_PER_WORKER));
    const here = { analyse: (0,_entries_js__WEBPACK_IMPORTED_MODULE_2__/* .entryAnalyser */ .M)(files) };
    const workers = script ? Array.from({ length: count }, () => startWorker(script, files)) : [];
    const batches = Array.from({ length: Math.ceil(paths.length / BATCH) }, (_, at) => paths.slice(at * BATCH, (at + 1) * BATCH));
    const waiting = [...batches.entries()];
    const results = [];
    // Neighbouring files import the same ones, so the threads work from opposite ends.
    async function work(thread) {
        for (;;) {
            const next = thread === here ? waiting.shift() : waiting.pop();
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
        await Promise.all([here, ...workers].map(work));
        // What a failed worker gave back.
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