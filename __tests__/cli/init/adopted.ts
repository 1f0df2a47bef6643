// What `init` would write for some files in memory.
import { parse } from 'yaml'
import { adopt } from '../../../src/cli/init/adopt.js'
import { treeOf } from '../../../src/projects/tree.js'
import { withDefaults } from '../../../src/types/read-settings.js'
import { tempFolder } from '../../support/repo.js'
import '../../support/toolchains.js'

export async function adopted(files: Record<string, string>, folder = '.') {
  const tree = treeOf(tempFolder(), Object.keys(files), (path) => files[path])
  const adoption = await adopt(tree, await withDefaults(), folder)
  return { ...adoption, jobs: parse(adoption.workflow).jobs, settings: parse(adoption.config ?? '{}') }
}
