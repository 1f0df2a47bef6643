// Builds dist/, or the folder given: one engine in lazy chunks, and a short file for each front door.
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { basename, dirname, join, resolve } from 'node:path'
import ncc from '@vercel/ncc'

const project = resolve(import.meta.dirname, '..')
const out = resolve(process.argv[2] ?? join(project, 'dist'))

const { code, assets } = await ncc(join(project, 'src/main.ts'), {
  cache: false,
  // Node loads CommonJS chunks about a tenth faster, over a whole small run, than ES modules.
  esm: false,
  license: 'licenses.txt',
  quiet: true,
  transpileOnly: true,
})

const door = (name, before = '') => `#!/usr/bin/env node\n${before}require('./index.js').${name}()\n`
/** From Node 22 on, later runs need not compile the chunks again. The Action runs once, so it would gain nothing. */
const COMPILE_CACHE = "require('node:module').enableCompileCache?.()\n"

function write(name, content, mode = 0o644) {
  mkdirSync(dirname(join(out, name)), { recursive: true })
  writeFileSync(join(out, name), content, { mode })
}

// The bundler can make two chunks of the same modules, and which import gets which differs between builds.
// So every import loads the first of them.
const firstWith = new Map()
const twins = new Map()
for (const name of Object.keys(assets).sort()) {
  const id = /^(\d+)\.index\.js$/.exec(name)?.[1]
  if (!id) continue
  const modules = String(assets[name].source).replace(/^exports\.ids? = .*$/gm, '')
  if (firstWith.has(modules)) twins.set(id, firstWith.get(modules))
  else firstWith.set(modules, id)
}
const LOADED_CHUNK = /(?<=_require__\.e\((?:\/\* import\(\) \*\/ )?)\d+(?=\))/g
const withoutTwins = (source) => String(source).replace(LOADED_CHUNK, (id) => twins.get(id) ?? id)

rmSync(out, { recursive: true, force: true })
write('index.js', withoutTwins(code))
for (const [name, { source }] of Object.entries(assets))
  if (!twins.has(name.replace('.index.js', ''))) write(name, name.endsWith('.js') ? withoutTwins(source) : source)
write('package.json', '{ "type": "commonjs" }\n')
write('cli.js', door('cli', COMPILE_CACHE), 0o755)
write('action.js', door('action'))
write('flow-worker.js', door('flowWorker'))

// The bundler cannot take in tree-sitter's loader, so it is copied whole, with the grammars.
const GRAMMARS = ['go', 'java', 'javascript', 'php', 'python', 'ruby', 'rust', 'tsx', 'typescript']
const COPIED = {
  'web-tree-sitter': ['web-tree-sitter.js', 'web-tree-sitter.wasm'],
  '@vscode/tree-sitter-wasm': GRAMMARS.map((name) => `wasm/tree-sitter-${name}.wasm`),
}
write('tree-sitter/package.json', '{ "type": "module" }\n')
const licences = [assets['licenses.txt']?.source ?? '']
for (const [name, files] of Object.entries(COPIED)) {
  const read = (file) => readFileSync(join(project, 'node_modules', name, file))
  for (const file of files) write(join('tree-sitter', basename(file)), read(file))
  licences.push(`${name}\nMIT\n${read('LICENSE').toString().replaceAll('\r\n', '\n')}`)
}
licences.push(
  `The grammars in tree-sitter/ are builds of ${GRAMMARS.filter((name) => name !== 'tsx')
    .map((name) => `tree-sitter-${name}`)
    .join(', ')}\n(https://github.com/tree-sitter), each under the MIT licence above, copyright their authors.\n`,
)
write('licenses.txt', licences.join('\n\n'))
