// Projects whose tools are shell one-liners, for tests of the engine rather than of a tool.
import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { tempFolder } from './repo.js'

export const manifest = (fields: object = {}) => JSON.stringify({ name: 'app', version: '1.0.0', ...fields })
export const PLAIN = { 'package.json': manifest() }

/** A file outside any repository that commands append to. */
export function logFile() {
  const path = join(tempFolder(), 'log')
  return { path, lines: () => (existsSync(path) ? readFileSync(path, 'utf8').split('\n').slice(0, -1) : []) }
}

/** A linter that objects to the word BAD. */
export const GREP_LINT = `! grep -nH BAD {files} | sed 's/:BAD.*/: bad word/' | grep .`

/** A formatter that squeezes spaces. */
export const SQUEEZE = `sed -i -E 's/ +/ /g' {files}`

export const RUFF_PROJECT = { 'pyproject.toml': '[tool.ruff.lint]\nselect = ["F"]\n[tool.ruff.format]\n' }

/** A shell command that waits, and writes nothing in the repository, until the test lets it go. */
export function paused() {
  const dir = tempFolder()
  const reached = async () => {
    while (!existsSync(join(dir, 'in'))) await sleep(20)
  }
  return {
    command: `touch ${dir}/in; until [ -e ${dir}/go ]; do sleep 0.05; done`,
    reached,
    /** Does something while the command waits, and returns the run. */
    async meanwhile<T>(run: Promise<T>, act: () => void) {
      await reached()
      act()
      writeFileSync(join(dir, 'go'), '')
      return run
    },
  }
}

/** The config file, which a local run reads from the work tree. */
export const config = (settings: object) => ({ '.github/vetgate.yml': JSON.stringify(settings) })
