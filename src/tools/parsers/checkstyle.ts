import { childrenAt, parseXml } from '../../system/xml.js'
import type { ParsedOutput } from '../parsed-output.js'
import { distinct } from './located-output.js'

const SEVERITIES = ['ignore', 'info', 'warning', 'error']

/** `threshold` is the lowest severity that blocks. Throws on anything but a whole Checkstyle report. */
export function parseCheckstyle(xml: string, threshold = 'error'): ParsedOutput {
  const root = parseXml(xml)
  if (root.name !== 'checkstyle') throw new Error(`<${root.name}> is not a Checkstyle report`)
  const mild = SEVERITIES.slice(0, SEVERITIES.indexOf(threshold))
  const problems = childrenAt(root, 'file').flatMap((file) =>
    childrenAt(file, 'error').map(({ attributes: { line, column, severity = '', message = '', source = '' } }) => ({
      path: file.attributes.name,
      line: Number(line) || undefined,
      column: Number(column) || undefined,
      // Such as `com.puppycrawl.tools.checkstyle.checks.FinalParametersCheck` or `eslint.rules.no-undef`.
      rule: source.replace(/^.*\.|Check$/g, '') || 'checkstyle',
      message,
      warning: mild.includes(severity.toLowerCase()),
    })),
  )
  return { problems: distinct(problems) }
}
