import { type Tool, UNFORMATTED } from '../tool.js'
import { readSwift, SWIFT } from './swift-build.js'

/** What its pretty-printer reports. The other rules are not all mended by formatting, so they keep their names. */
const LAYOUT = /^(Indentation|Spacing|SpacingCharacter|TrailingWhitespace|AddLines|RemoveLine|TrailingComma)$/

export const swiftFormat: Tool = {
  name: 'swift format',
  install: `${SWIFT.install}; it has \`swift format\` from version 6`,
  understands: ['.swift'],
  // Without --strict it exits 0 whatever it finds.
  check: ({ files }) => ['lint', '--strict', ...files],
  fix: ({ files }) => ['format', '--in-place', ...files],
  read(output) {
    const problems = readSwift(output).map((problem) => ({
      ...problem,
      rule: LAYOUT.test(problem.rule) ? UNFORMATTED : problem.rule,
      warning: false,
    }))
    const absent = /unable to invoke subcommand|unknown or missing subcommand/i.test(output.stderr)
    return { problems, ...(absent && { broken: '`swift format` needs Swift 6' }) }
  },
}
