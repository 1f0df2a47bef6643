import * as z from 'zod'
import { Checks, Report } from './report.js'

const Strings = z.array(z.string()).describe('The new findings of this check, as text.')

/** What `--format json` prints: a Report, with each check's findings as strings too. */
export const JsonReport = Report.extend({
  checks: Checks.extend({
    formatter: Checks.shape.formatter.extend({ issues: Strings }),
    linter: Checks.shape.linter.extend({ issues: Strings }),
    build: Checks.shape.build.extend({ errors: Strings }),
    code_review: Checks.shape.code_review.extend({ findings: Strings }),
    security_review: Checks.shape.security_review.extend({ vulnerabilities: Strings }),
  }),
})
export type JsonReport = z.infer<typeof JsonReport>
