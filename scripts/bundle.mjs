// Builds dist/, or the folder given: one engine in lazy chunks, and a short file for each front door.
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { basename, dirname, join, resolve } from 'node:path'
import ncc from '@vercel/ncc'
import { transformSync } from 'esbuild'

const project = resolve(import.meta.dirname, '..')
const out = resolve(process.argv[2] ?? join(project, 'dist'))

const bundle = (entry) =>
  ncc(join(project, entry), {
    cache: false,
    // Node loads CommonJS chunks about a tenth faster, over a whole small run, than ES modules.
    esm: false,
    // proper-lockfile would load it on every run, for retries that its synchronous calls never get.
    externals: { 'graceful-fs': 'node:fs' },
    license: 'licenses.txt',
    quiet: true,
    transpileOnly: true,
  })
const { code, assets } = await bundle('src/main.ts')

const door = (name, load = 'require') => `#!/usr/bin/env node\n${load}('./index.js').${name}()\n`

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

// Half as much text is read and checked at each start. Our own names stay, so that a stack trace can be followed.
const IMPORTED_MODULE = /\b\w*__WEBPACK_IMPORTED_MODULE_(\d+)__/g
const compact = (source) =>
  transformSync(withoutTwins(source).replace(IMPORTED_MODULE, '$$module$1'), {
    minifyWhitespace: true,
    minifySyntax: true,
    lineLimit: 160,
    legalComments: 'none',
    target: 'node20',
  }).code

rmSync(out, { recursive: true, force: true })
write('index.js', compact(code))
for (const [name, { source }] of Object.entries(assets))
  if (!twins.has(name.replace('.index.js', ''))) write(name, name.endsWith('.js') ? compact(source) : source)
write('package.json', '{ "type": "commonjs" }\n')
write('code-cache.js', (await bundle('src/cli/code-cache.ts')).code)
// The Action runs once on its machine, so only the command keeps compiled code.
write('cli.js', door('cli', "require('./code-cache.js').cachingRequire(__dirname)"), 0o755)
write('action.js', door('action'))
write('flow-worker.js', door('flowWorker'))

// The bundler cannot take in tree-sitter's loader, so it is copied whole, with the grammars.
const GRAMMARS = ['go', 'java', 'javascript', 'php', 'python', 'ruby', 'rust', 'tsx', 'typescript']
const COPIED = {
  'web-tree-sitter': ['web-tree-sitter.cjs', 'web-tree-sitter.wasm'],
  '@vscode/tree-sitter-wasm': GRAMMARS.map((name) => `wasm/tree-sitter-${name}.wasm`),
}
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
