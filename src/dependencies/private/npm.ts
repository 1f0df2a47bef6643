// A lockfile of pnpm, Yarn or Bun names no registry. The repository's own settings are read with the lockfile.
import { basename, dirname } from 'node:path'
import { textOnDisk } from '../../projects/tree.js'
import { notPublic, type PrivateTest } from '../package.js'
import { registriesIn, scopeOf } from '../readers/package-json.js'
import { homeTexts } from './settings-files.js'

/** The scopes that the user's settings give to another registry. A mirror for all packages says nothing about one. */
export const privateScopes: PrivateTest = async () => {
  // actions/setup-node writes its settings to the file that this variable names.
  const named = process.env.NPM_CONFIG_USERCONFIG
  const texts = [(named && textOnDisk(dirname(named), basename(named))) ?? '', ...homeTexts('.npmrc', '.yarnrc.yml')]
  const registries = registriesIn(texts.join('\n'))
  return ({ name }) => {
    const source = scopeOf(name) ? registries.get(scopeOf(name)) : undefined
    return source && notPublic(source.location)
  }
}
