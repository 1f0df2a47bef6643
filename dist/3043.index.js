"use strict";
exports.id = 3043;
exports.ids = [3043];
exports.modules = {

/***/ 53043:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   connect: () => (/* binding */ connect)
/* harmony export */ });
/* harmony import */ var _anthropic_ai_sdk__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(49959);
/* harmony import */ var _failure_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(64656);
// The only module that loads the SDK.


const HEADERS_TIMEOUT_MS = 120_000;
function connect(settings) {
    // All given here, since the SDK would otherwise take them from the environment and from profiles on disk.
    const sdk = new _anthropic_ai_sdk__WEBPACK_IMPORTED_MODULE_1__/* .Anthropic */ .N({
        apiKey: settings.anthropic_api_key,
        authToken: null,
        baseURL: settings.anthropic_base_url ?? null,
        logLevel: 'off',
        openTelemetry: false,
        timeout: HEADERS_TIMEOUT_MS,
        // A silent stream is given up early enough to try again within the review's time.
        streamIdleTimeout: Math.round(Math.min(90, Math.max(5, settings.timeout_seconds / 3)) * 1000),
    });
    return async (request, signal, onStart) => {
        let tokens;
        try {
            const stream = sdk.messages.stream(request, { signal }).on('streamEvent', (_event, snapshot) => {
                if (!tokens)
                    onStart();
                tokens = snapshot.usage ?? {};
            });
            const message = await stream.finalMessage();
            return { ok: true, message, tokens };
        }
        catch (error) {
            const failed = signal.aborted ? (0,_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .abortedBy */ .LR)(signal) : (0,_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .failureOfError */ .m$)(error, request.model, tokens !== undefined);
            return { ...failed, tokens };
        }
    };
}


/***/ })

};
;