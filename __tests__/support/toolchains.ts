// Where `.ci/install-toolchains` puts the real tools, and how a test asks for them.
import { existsSync } from 'node:fs'
import { homedir } from 'node:os'
import { delimiter, join } from 'node:path'
import { test } from 'vitest'
import { programOnPath } from '../../src/system/programs.js'

export const TOOLCHAINS = process.env.VETGATE_TOOLCHAINS ?? join(homedir(), '.cache/vetgate-toolchains')

// After the machine's own PATH would let its Python hide the one that has pytest.
process.env.PATH = [join(TOOLCHAINS, 'bin'), join(TOOLCHAINS, 'conda/bin'), process.env.PATH].join(delimiter)

// Tests give vetgate an empty cache folder, where Go would compile its standard library again.
process.env.GOCACHE ??= join(process.env.XDG_CACHE_HOME ?? join(homedir(), '.cache'), 'go-build')

/**
 * A `test` that needs these programs (names on PATH, or paths under TOOLCHAINS). Without one it is skipped by name, and
 * in CI it fails.
 */
export function testWith(...needs: string[]) {
  const absent = needs.filter(
    (need) => !(need.includes('/') ? existsSync(join(TOOLCHAINS, need)) : programOnPath(need)),
  )
  return (name: string, body: () => unknown) => {
    if (absent.length === 0) return test(name, body)
    if (!process.env.CI) return test.skip(`${name} (needs ${absent.join(', ')})`, body)
    return test(name, () => {
      throw new Error(`${absent.join(', ')} not installed: run .ci/install-toolchains`)
    })
  }
}
