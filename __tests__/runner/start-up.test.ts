import { expect, test, vi } from 'vitest'
import { toolsOf } from '../../src/tools/table.js'

const loaded = vi.hoisted(() => vi.fn(() => ({ XMLParser: class {} })))
vi.mock('fast-xml-parser', loaded)

test('the XML parser is loaded only when a report needs it', async () => {
  await Promise.all([toolsOf('general'), toolsOf('javascript'), toolsOf('python')])
  await import('../../src/runner/run-tools.js')
  expect(loaded).not.toHaveBeenCalled()
  await import('../../src/tools/parsers/junit.js')
  expect(loaded).toHaveBeenCalled()
})
