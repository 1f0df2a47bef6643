import { biomeFormat, biomeLint } from './biome.js'
import { eslint } from './eslint.js'
import { jest } from './jest.js'
import { mocha } from './mocha.js'
import { nodeTest } from './node-test.js'
import { packageScript } from './package-script.js'
import { prettier } from './prettier.js'
import { withChoice, withDefault } from './support/choose.js'
import type { JavaScriptTool } from './support/javascript-tool.js'
import { tsc } from './tsc.js'
import { vitest } from './vitest.js'

/** Where a project names two formatters or two test runners and has no script, the earlier one runs. */
const FORMATTERS = [prettier, biomeFormat]
const LINTERS = [eslint, biomeLint]
const TEST_RUNNERS = [vitest, jest, mocha, nodeTest]

export const TOOLS: readonly JavaScriptTool[] = [
  ...FORMATTERS.map((tool) => withChoice(tool, FORMATTERS)),
  ...LINTERS.map((tool) => withChoice(tool, LINTERS)),
  tsc,
  ...TEST_RUNNERS.map((tool) => withDefault(tool, TEST_RUNNERS)),
  packageScript,
]
