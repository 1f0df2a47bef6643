import { nearestConfig } from '../../projects/config-files.js'
import { UNFORMATTED } from '../parsed-output.js'
import { broken } from '../parsers/free-text.js'
import type { Tool } from '../tool.js'
import { readSwift, SWIFT } from './swift.js'

/** What its pretty-printer reports. The other rules are not all mended by formatting, so they keep their names. */
const LAYOUT = /^(Indentation|Spacing|SpacingCharacter|TrailingWhitespace|AddLines|RemoveLine|TrailingComma)$/

export const swiftFormat: Tool = {
  ecosystem: 'swift',
  id: 'swift-format',
  name: 'swift format',
  kind: 'formatter',
  program: ['swift', 'format'],
  install: `${SWIFT.install}; it has \`swift format\` from version 6`,
  untested: true,
  files: ['*.swift'],
  configFiles: ['.swift-format'],
  // `.swiftformat` configures another program, SwiftFormat, whose style differs.
  isDefault: ({ project, tree }) => !nearestConfig(tree, project.path, ['.swiftformat']),
  configure: (_, { project, environment }) => ({
    folder: project.path,
    ...(environment().find('swift-format') && { program: ['swift-format'] }),
  }),
  // Without --strict it exits 0 whatever it finds.
  command: ({ files }) => ['lint', '--strict', ...files],
  fix: ({ files }) => ['format', '--in-place', ...files],
  parse(output) {
    const problems = readSwift(output).map((problem) => ({
      ...problem,
      rule: LAYOUT.test(problem.rule) ? UNFORMATTED : problem.rule,
      warning: false,
    }))
    const absent = /unable to invoke subcommand|unknown or missing subcommand/i.test(output.stderr)
    return { problems, ...(absent && { outcome: broken('`swift format` needs Swift 6') }) }
  },
}
