// Projects whose tools are shell one-liners, for tests of the engine rather than of a tool.
import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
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
