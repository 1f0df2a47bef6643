// What a coding agent waits for at the end of a turn.
import assert from 'node:assert/strict'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { bareNode, CLI, type Row, scratch, sideBySide, timed } from './measure.js'
import { json, many, repository, write } from './repositories.js'

export function hook(): Row[] {
  const log = join(scratch(), 'log')
  const sources = many(300, (index) => ({ [`src/part-${index}.js`]: `export const part = ${index}\n` }))
  const dir = repository(
    { 'package.json': json({ name: 'shop' }), ...sources },
    { 'src/part-1.js': 'export const part = 0\n' },
  )
  write(dir, { 'src/new.js': 'export const fresh = 1\n' })
  const payload = json({ session_id: 'one', cwd: dir, last_assistant_message: 'Done.' })
  const stop = (): number => {
    const { ms, stdout } = timed(dir, [process.execPath, CLI, 'hook', `--test-command=echo >> ${log}`], payload)
    assert.equal(stdout, '{}\n')
    return ms
  }
  stop()
  const { value, bare } = sideBySide(15, { value: stop, bare: () => bareNode(dir) })
  assert.equal(readFileSync(log).length, 1, 'the tests should have run once')
  return [
    {
      work: 'The hook with nothing new to check',
      value,
      unit: 'ms',
      against: { name: 'bare Node', value: bare },
      atMost: 2,
    },
  ]
}
