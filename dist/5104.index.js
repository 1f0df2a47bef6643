"use strict";exports.id=5104,exports.ids=[5104],exports.modules={15104:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.r(__webpack_exports__),
__webpack_require__.d(__webpack_exports__,{renderJson:()=>renderJson});var $module0=__webpack_require__(26680);const asLine=finding=>[[(0,$module0.$t)(finding),
finding.message].filter(Boolean).join(": "),finding.detail].filter(Boolean).join(`
`);function asVulnerability(finding){const[,title=finding.rule,rest=finding.message]=/^([^:\n]{1,60}): (.+)$/s.exec(finding.message)??[];return finding.path?`${title}\
 in ${(0,$module0.$t)(finding)} - ${rest}`:finding.message}function renderJson(report){const of=check=>report.findings.filter(one=>one.check===check&&(one.blocking||
one.origin==="new"&&!one.waiver)),{formatter,linter,build,code_review,security_review}=report.checks,json={...report,checks:{...report.checks,formatter:{...formatter,
issues:of("formatter").map(asLine)},linter:{...linter,issues:of("linter").map(asLine)},build:{...build,errors:of("build").map(asLine)},code_review:{...code_review,
findings:of("code_review").filter($module0.Rh).map(asLine)},security_review:{...security_review,vulnerabilities:of("security_review").filter($module0.Rh).map(asVulnerability)}}};
return`${JSON.stringify(json,null,2)}
`}})};
