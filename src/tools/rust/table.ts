import type { Tool } from '../tool.js'
import { cargoBuild } from './cargo-build.js'
import { cargoDoc } from './cargo-doc.js'
import { cargoTest } from './cargo-test.js'
import { clippy } from './clippy.js'
import { nextest } from './nextest.js'
import { rustfmt } from './rustfmt.js'

export const TOOLS: readonly Tool[] = [rustfmt, clippy, cargoDoc, cargoBuild, nextest, cargoTest]
