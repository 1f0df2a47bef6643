import type { Tool } from '../tool.js'
import { chosenByModule, GO, parseBuild } from './go.js'

export const goBuild: Tool = {
  ...GO,
  id: 'go-build',
  name: 'go build',
  kind: 'build',
  chosenBy: chosenByModule,
  // Without -o, a module of one main package would get its binary written into the tree.
  command: () => ['build', '-buildvcs=false', '-o', process.platform === 'win32' ? 'NUL' : '/dev/null', './...'],
  parse: parseBuild,
}
