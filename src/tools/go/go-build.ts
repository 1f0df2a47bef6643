import type { Tool } from '../tool.js'
import { inModule, verbArguments, without } from './arguments.js'
import { chosenByModule, GO, parseBuild } from './go.js'

export const goBuild: Tool = {
  ...GO,
  id: 'go-build',
  name: 'go build',
  kind: 'build',
  hookIds: ['go-build', 'go-build-mod'],
  chosenBy: chosenByModule,
  recognize(argv) {
    const args = verbArguments(argv, 'build', /^-buildmode=(?!pie|exe|default)/)
    return args && without(args, /^-([aovx]|json|buildvcs|ldflags|trimpath)$/)
  },
  configure: inModule,
  // Without -o, a module of one main package would get its binary written into the tree.
  command: ({ args }) => [
    'build',
    '-buildvcs=false',
    '-o',
    process.platform === 'win32' ? 'NUL' : '/dev/null',
    ...args,
  ],
  parse: parseBuild,
}
