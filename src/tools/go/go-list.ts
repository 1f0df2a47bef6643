import type { Tool } from '../tool.js'
import { chosenByModule, GO, parseBuild } from './go.js'

/** `go build` never looks at test files. Asking for their export data compiles them, and links and runs nothing. */
export const goList: Tool = {
  ...GO,
  id: 'go-list',
  name: 'go list',
  kind: 'build',
  chosenBy: chosenByModule,
  command: () => ['list', '-buildvcs=false', '-export', '-test', './...'],
  parse(output) {
    const { problems, outcome } = parseBuild(output)
    // The errors in other files are the build's to report.
    return {
      problems: problems.filter(({ path }) => path?.endsWith('_test.go')),
      outcome: problems.length > 0 ? { type: 'harmless-exit' } : outcome,
    }
  },
}
