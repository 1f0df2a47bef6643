import { readComposer } from './composer.js'
import { readJust } from './just.js'
import { readMake } from './make.js'
import { readNox } from './nox.js'
import { readRake } from './rake.js'
import type { TargetReader } from './target-reader.js'
import { readTox } from './tox.js'

/** By the program's name. `environments`: its commands run in an environment that only it can make. */
export const TARGET_READERS = new Map<string, { read: TargetReader; kind: 'lines' | 'environments' }>([
  ['make', { read: readMake, kind: 'lines' }],
  ['gmake', { read: readMake, kind: 'lines' }],
  ['just', { read: readJust, kind: 'lines' }],
  ['tox', { read: readTox, kind: 'environments' }],
  ['nox', { read: readNox, kind: 'environments' }],
  ['rake', { read: readRake, kind: 'lines' }],
  ['composer', { read: readComposer, kind: 'lines' }],
])
