// Writes every file that is made from the source: `npm run generate`.
import { mkdirSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { GENERATED } from './docs/generated.js'

for (const [path, make] of Object.entries(GENERATED)) {
  const file = join(import.meta.dirname, '..', path)
  mkdirSync(dirname(file), { recursive: true })
  writeFileSync(file, await make())
  console.log(path)
}
