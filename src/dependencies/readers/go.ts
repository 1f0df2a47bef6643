import { directives } from '../../projects/go/modules.js'
import { PATH, type Package, type Reader } from '../package.js'

export const readGoMod: Reader = ({ text }) => {
  if (directives(text, 'module').length === 0) throw new Error('it has no module line')
  if (/^<{7} /m.test(text)) throw new Error('it has a merge conflict')
  const indirect = new Set(text.match(/\S+(?=\s+v\S+\s*\/\/\s*indirect\b)/g))
  const replacements = directives(text, 'replace').map((words) => {
    const arrow = words.indexOf('=>')
    return { from: words.slice(0, arrow).join(' '), to: words.slice(arrow + 1) }
  })
  return directives(text, 'require').map(([required = '', wanted = '']): Package => {
    const replaced = replacements.find(({ from }) => from === required || from === `${required} ${wanted}`)
    const [name = '', version] = replaced?.to ?? [required, wanted]
    const direct = !indirect.has(required) || name !== required
    if (version === undefined) return { name: required, version: '', direct, dev: false, source: PATH, at: [name] }
    return { name, version: version.replace(/^v/, ''), direct, dev: false, at: [`${name} ${version}`] }
  })
}

export const readGoSum: Reader = ({ text }) =>
  text
    .split('\n')
    .filter((line) => line.trim())
    .map((line): Package => {
      const [, name, version = '', part = 'module', value = ''] =
        /^(\S+) v([^\s/]+)(\/go\.mod)? h1:(\S+)\s*$/.exec(line) ?? []
      if (!name) throw new Error('it has a line that is no checksum')
      return { name, version, direct: false, dev: false, checksums: [[part, value]], at: [line.trim()] }
    })
