"use strict";exports.id=6305,exports.ids=[6305],exports.modules={96305:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.r(__webpack_exports__),
__webpack_require__.d(__webpack_exports__,{parseSarif:()=>parseSarif});var $module0=__webpack_require__(41792),$module0_default=__webpack_require__.n($module0),
$module1=__webpack_require__(73993),$module2=__webpack_require__(4866);const MILD_LEVEL=/^(warn(ing)?|note|none|info)$/i;function pathOf(run,artifact){const{uri,
uriBaseId=""}=(artifact?.uri?artifact:run.artifacts?.[artifact?.index??-1]?.location)??{};if(!uri)return;const whole=uri.startsWith("file:")?uri:`${run.originalUriBaseIds?.[uriBaseId]?.
uri??""}${uri}`;return whole.startsWith("file:")?(0,$module2.w2)(whole.replace(/^file:\/(?!\/)/,"file:///")):(0,$module0.unescape)(whole)}const isOpen=({kind="f\
ail",suppressions,baselineState})=>!/^(pass|notApplicable)$/.test(kind)&&baselineState!=="absent"&&!suppressions?.some(({status="accepted"})=>status==="accepted");
function problemsOf(run){const components=[run.tool?.driver,...run.tool?.extensions??[]],rules=new Map(components.flatMap(component=>component?.rules??[]).map(rule=>[
rule.id,rule]));return(run.results??[]).filter(isOpen).map(result=>{const id=result.ruleId??result.rule?.id??run.tool?.driver?.rules?.[result.ruleIndex??-1]?.id??
"problem",rule=rules.get(id),{artifactLocation,region}=result.locations?.[0]?.physicalLocation??{},text=result.message.text??rule?.messageStrings?.[result.message.
id??""]?.text??id;return{path:pathOf(run,artifactLocation),line:Number(region?.startLine)||void 0,endLine:Number(region?.endLine)||void 0,column:Number(region?.
startColumn)||void 0,rule:id,message:text.replace(/\{(\d+)\}/g,(whole,at)=>result.message.arguments?.[at]??whole),warning:MILD_LEVEL.test(result.level??rule?.defaultConfiguration?.
level??"warning")}})}function failureOf({invocations,results}){const failed=invocations?.find(({executionSuccessful})=>executionSuccessful===!1),said=failed?.toolExecutionNotifications?.
find(({level})=>level==="error")?.message.text;return failed&&(said||!results?.length)?said??"its report says that it failed":results?void 0:"its report has no \
list of results"}function parseSarif(json){const runs=JSON.parse(json.trimStart())?.runs;if(!Array.isArray(runs))throw new Error("it is not a SARIF log: it has \
no runs");const failure=runs.map(failureOf).find(Boolean);return{problems:runs.flatMap(problemsOf),...failure&&{outcome:(0,$module1.mw)(failure)}}}})};
