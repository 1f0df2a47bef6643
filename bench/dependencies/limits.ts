// What the dependency review costs: `npm run bench -- dependencies`.
import assert from 'node:assert/strict'
import { createHash } from 'node:crypto'
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { bareNode, type Row, scratch, shell, sideBySide, vetgate } from '../speed/measure.js'

const UPDATED = 1000
const TARGET_BYTES = 5_000_000

interface Entry {
  name: string
  version: string
  integrity: string
  needs: string[]
}

const nameOf = (index: number): string => `@scope-${index % 50}/package-${index}`

const entryOf = (index: number, version: string): Entry => ({
  name: nameOf(index),
  version,
  integrity: `sha512-${createHash('sha512').update(`${index} ${version}`).digest('base64')}`,
  needs: [1, 2, 3].map((step) => nameOf(UPDATED + ((index * 7 + step) % 1000))),
})

const FORMATS: Record<string, (entries: readonly Entry[]) => string> = {
  'package-lock.json'(entries) {
    const packages = entries.map(({ name, version, integrity, needs }) => {
      const resolved = `https://registry.npmjs.org/${name}/-/${name.split('/')[1]}-${version}.tgz`
      const dependencies = Object.fromEntries(needs.map((needed) => [needed, '^1.0.0']))
      return [`node_modules/${name}`, { version, resolved, integrity, dependencies }]
    })
    return JSON.stringify({ lockfileVersion: 3, packages: Object.fromEntries(packages) }, null, 2)
  },
  'pnpm-lock.yaml': (entries) =>
    [
      "lockfileVersion: '9.0'\npackages:",
      ...entries.map(
        ({ name, version, integrity }) => `  '${name}@${version}':\n    resolution: {integrity: ${integrity}}\n`,
      ),
      'snapshots:',
      ...entries.map(
        ({ name, version, needs }) =>
          `  '${name}@${version}':\n    dependencies:\n${needs.map((one) => `      '${one}': 1.0.0\n`).join('')}`,
      ),
    ].join('\n'),
}

/** A repository whose branch changes one file. */
function repository(path: string, before: string, after: string): string {
  const folder = scratch()
  const commit = 'git add -A && git -c user.name=b -c user.email=b@example.com commit -qm work'
  writeFileSync(join(folder, path), before)
  shell(folder, `git init -qb main && ${commit} && git switch -qc topic`)
  writeFileSync(join(folder, path), after)
  shell(folder, commit)
  return folder
}

function update(path: string, write: (entries: readonly Entry[]) => string): Row {
  const text = (count: number, version: string): string =>
    write(Array.from({ length: count }, (_, index) => entryOf(index, index < UPDATED ? version : '1.0.0')))
  const count = Math.ceil(TARGET_BYTES / (text(UPDATED, '1.0.0').length / UPDATED))
  const [before, after] = [text(count, '1.0.0'), text(count, '1.0.1')]
  // The same bytes under a name that no reader knows cost all that the rest of the gate does with them.
  const [read, unread] = [repository(path, before, after), repository(`other-${path}`, before, after)]
  const run = (folder: string, updates?: number): number => {
    const { ms, report } = vetgate(folder, ['--checks=code_review,security_review', '--cache=off'])
    assert.equal(report.checks.impact?.updates, updates)
    return ms
  }
  const times = sideBySide(5, { read: () => run(read, UPDATED), unread: () => run(unread), node: () => bareNode(read) })
  return {
    work: `Reading ${UPDATED} updates in a ${path} of 5 MB`,
    value: times.read - times.unread,
    unit: 'ms',
    against: { name: 'bare Node', value: times.node },
    atMost: 10,
  }
}

export const dependencies = (): Row[] => Object.entries(FORMATS).map(([path, write]) => update(path, write))
