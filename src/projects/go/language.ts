import { realpathSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { programIn, programOnPath } from '../../system/programs.js'
import { nameOf, upwardFrom, within } from '../../types/paths.js'
import type { Environment, Language, LanguageContext, Project, Tree } from '../language.js'
import { textOnDisk } from '../tree.js'
import { directives, goProjects, goWorkMembers, nearestGoWork } from './modules.js'

/** Whether a `tool` line of go.mod names this program, which `go tool` then builds and runs. */
const declaresTool = ({ path }: Project, program: string, tree: Tree): boolean =>
  directives(tree.text(within(path, 'go.mod')), 'tool').some(([tool = '']) => nameOf(tool) === program)

function environment(project: Project, { tree }: LanguageContext): Environment {
  const go = programOnPath('go')
  const work = nearestGoWork(project.path, tree)
  // Where only `go` is linked onto PATH, the rest of its toolchain is still beside the real one.
  const inToolchain = (program: string): string | undefined => go && programIn([dirname(realpathSync(go))], program)
  const ownFolders = upwardFrom(project.path).map((folder) => join(tree.root, folder, 'bin'))
  return {
    // Go refuses to work on a module that the go.work above it does not list.
    env: work === undefined || goWorkMembers(work, tree).includes(project.path) ? {} : { GOWORK: 'off' },
    find(program) {
      if (go && declaresTool(project, program, tree)) return ['go', 'tool', program]
      const found = programIn(ownFolders, program) ?? (programOnPath(program) ? program : inToolchain(program))
      return found ? [found] : undefined
    },
    version(program) {
      // `go` itself may hand over to the version that go.mod asks for, so it must be started.
      const found = program !== 'go' && inToolchain(program)
      return found ? textOnDisk(dirname(found), '../VERSION') : undefined
    },
  }
}

export const go: Language = {
  name: 'go',
  ecosystem: 'go',
  isMarker: (name) => name === 'go.mod',
  extensions: ['.go'],
  projects: goProjects,
  isShared: (name) => name === 'go.work' || name === 'go.work.sum',
  dependsOn: declaresTool,
  environment,
  summary: { markers: '`go.mod`; `go.work` and `replace` link modules' },
}
