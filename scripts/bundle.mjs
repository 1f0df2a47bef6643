// Builds dist/, or the folder given: one engine in lazy chunks, and a two-line file for each front door.
import { mkdirSync, rmSync, writeFileSync } from 'node:fs'
import { dirname, join, resolve } from 'node:path'
import ncc from '@vercel/ncc'

const project = resolve(import.meta.dirname, '..')
const out = resolve(process.argv[2] ?? join(project, 'dist'))

const { code, assets } = await ncc(join(project, 'src/main.ts'), {
  cache: false,
  license: 'licenses.txt',
  quiet: true,
  transpileOnly: true,
})

const door = (name) => `#!/usr/bin/env node\nimport { ${name} } from './index.js'\nawait ${name}()\n`

function write(name, content, mode = 0o644) {
  mkdirSync(dirname(join(out, name)), { recursive: true })
  writeFileSync(join(out, name), content, { mode })
}

rmSync(out, { recursive: true, force: true })
write('index.js', code)
for (const [name, { source }] of Object.entries(assets)) write(name, source)
write('cli.js', door('cli'), 0o755)
write('action.js', door('action'))
