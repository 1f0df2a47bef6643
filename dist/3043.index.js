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
/* harmony import */ var _anthropic_ai_sdk__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(49959);
/* harmony import */ var proxy_from_env__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(98182);
/* harmony import */ var _failure_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(64656);
// The only module that loads the SDK.



const HEADERS_TIMEOUT_MS = 120_000;
const DEFAULT_URL = 'https://api.anthropic.com';
/** Node's own fetch ignores HTTPS_PROXY, through which many runners reach the internet. */
async function proxyOptions(url) {
    const proxy = (0,proxy_from_env__WEBPACK_IMPORTED_MODULE_1__/* .getProxyForUrl */ .T)(url);
    if (!proxy)
        return {};
    // A dispatcher works only with the fetch of its own version.
    const { fetch, ProxyAgent } = await __webpack_require__.e(/* import() */ 6752).then(__webpack_require__.t.bind(__webpack_require__, 46752, 19));
    return { fetch, fetchOptions: { dispatcher: new ProxyAgent(proxy) } };
}
async function connect(settings) {
    const { anthropic_api_key: key, anthropic_workspace_id: workspace } = settings;
    const baseURL = settings.anthropic_base_url ?? DEFAULT_URL;
    // All given here, since the SDK would otherwise take them from the environment and from profiles on disk.
    const sdk = new _anthropic_ai_sdk__WEBPACK_IMPORTED_MODULE_2__/* .Anthropic */ .N({
        apiKey: key ?? null,
        authToken: key ? null : (settings.anthropic_auth_token ?? null),
        baseURL,
        defaultHeaders: workspace ? { 'anthropic-workspace-id': workspace } : {},
        ...(await proxyOptions(baseURL)),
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