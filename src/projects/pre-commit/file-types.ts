// pre-commit's `types`. Most are named after their extension, so only the others are listed.
import { statOf } from '../../system/files.js'
import { extensionOf, nameOf } from '../../types/paths.js'
import type { Tree } from '../language.js'

const NAMES = new Map<string, RegExp>([
  ['python', /\.(py|pyw|pyt|wsgi|tac)$/],
  ['jupyter', /\.ipynb$/],
  ['cython', /\.(pyx|pxd|pxi)$/],
  ['javascript', /\.[cm]?js$/],
  ['ts', /\.[cm]?ts$/],
  ['yaml', /\.(ya?ml|yamllint|clang-format|clang-tidy)$/],
  ['json', /\.(json|jsonld|ipynb|webmanifest|babelrc)$|^(composer|Pipfile)\.lock$/],
  ['toml', /\.toml$|^(Cargo\.lock|poetry\.lock|uv\.lock|Pipfile)$/],
  ['xml', /\.(xml|svg|xsd|xsl|xslt|xhtml|csproj|props|targets|plist)$/],
  ['html', /\.x?html?$/],
  ['markdown', /\.(md|markdown)$/],
  ['plain-text', /\.txt$/],
  ['shell', /\.(sh|bash|zsh|bats)$/],
  ['rust', /\.rs$/],
  ['ruby', /\.(rb|rake|gemspec)$|^(Gemfile|Rakefile)$/],
  ['perl', /\.p[lm]$/],
  ['kotlin', /\.kts?$/],
  ['c', /\.[ch]$/],
  ['c++', /\.(cc|cpp|cxx|hh|hpp|hxx)$/],
  ['c#', /\.csx?$/],
  ['terraform', /\.tf(vars)?$/],
  ['go-mod', /^go\.mod$/],
  ['jinja', /\.(j2|jinja2?)$/],
  ['pofile', /\.pot?$/],
  ['diff', /\.(diff|patch)$/],
  ['dockerfile', /^(Docker|Container)file|\.dockerfile$/],
  ['makefile', /^(GNUm|M|m)akefile$|\.mk$/],
  ['image', /\.(png|jpe?g|gif|svg|ico|webp|bmp|tiff?|avif)$/],
])
const INTERPRETERS = new Map([
  ['python', 'python[\\d.]*'],
  ['shell', '(ba|da|k|z)?sh'],
  ['javascript', 'node'],
])
/** Their first bytes may be all text. */
const BINARY = /\.(pdf|eps|ai)$/i

function startsWithInterpreter(tree: Tree, path: string, type: string): boolean {
  const shebang = /^#!.*/.exec(tree.text(path) ?? '')?.[0] ?? ''
  return shebang
    .split(/[\s/]+/)
    .some((word) => (INTERPRETERS.has(type) ? new RegExp(`^${INTERPRETERS.get(type)}$`).test(word) : word === type))
}

export function hasType(tree: Tree, path: string, type: string): boolean {
  if (type === 'file') return true
  if (type === 'text' || type === 'binary')
    return (!BINARY.test(path) && tree.text(path) !== undefined) === (type === 'text')
  if (type === 'executable' || type === 'non-executable')
    return ((Number(statOf(`${tree.root}/${path}`)?.mode) & 0o111) !== 0) === (type === 'executable')
  if (NAMES.get(type)?.test(nameOf(path)) ?? extensionOf(path) === `.${type}`) return true
  return !extensionOf(path) && startsWithInterpreter(tree, path, type)
}
