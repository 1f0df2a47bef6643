import { readComposer } from './composer.js'
import { readJust } from './just.js'
import { readMake } from './make.js'
import type { TargetReader } from './target-reader.js'

/** By the program's name. `environments`: its commands run in an environment that only it can make. */
export const TARGET_READERS = new Map<string, { read: TargetReader; kind: 'lines' | 'environments' }>([
  ['make', { read: readMake, kind: 'lines' }],
  ['gmake', { read: readMake, kind: 'lines' }],
  ['just', { read: readJust, kind: 'lines' }],
  ['composer', { read: readComposer, kind: 'lines' }],
])
