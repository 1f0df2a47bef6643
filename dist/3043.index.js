"use strict";exports.id=3043,exports.ids=[3043],exports.modules={53043:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.r(__webpack_exports__),
__webpack_require__.d(__webpack_exports__,{connect:()=>connect});var $module2=__webpack_require__(49959),$module1=__webpack_require__(98182),$module0=__webpack_require__(
64656);const HEADERS_TIMEOUT_MS=12e4,DEFAULT_URL="https://api.anthropic.com";async function proxyOptions(url){const proxy=(0,$module1.T)(url);if(!proxy)return{};
const{fetch,ProxyAgent}=await __webpack_require__.e(6752).then(__webpack_require__.t.bind(__webpack_require__,46752,19));return{fetch,fetchOptions:{dispatcher:new ProxyAgent(
proxy)}}}async function connect(settings){const{anthropic_api_key:key,anthropic_workspace_id:workspace}=settings,baseURL=settings.anthropic_base_url??DEFAULT_URL,
sdk=new $module2.N({apiKey:key??null,authToken:key?null:settings.anthropic_auth_token??null,baseURL,defaultHeaders:workspace?{"anthropic-workspace-id":workspace}:
{},...await proxyOptions(baseURL),logLevel:"off",openTelemetry:!1,timeout:HEADERS_TIMEOUT_MS,streamIdleTimeout:Math.round(Math.min(90,Math.max(5,settings.timeout_seconds/
3))*1e3)});return async(request,signal,onStart)=>{let tokens;try{return{ok:!0,message:await sdk.messages.stream(request,{signal}).on("streamEvent",(_event,snapshot)=>{
tokens||onStart(),tokens=snapshot.usage??{}}).finalMessage(),tokens}}catch(error){return{...signal.aborted?(0,$module0.LR)(signal):(0,$module0.m$)(error,request.
model,tokens!==void 0),tokens}}}}})};
