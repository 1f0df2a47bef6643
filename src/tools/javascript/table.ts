import { attw } from './attw.js'
import { ava } from './ava.js'
import { biomeFormat, biomeLint } from './biome.js'
import { bunTest } from './bun-test.js'
import { denoCheck, denoFormat, denoLint, denoTest } from './deno.js'
import { eslint } from './eslint.js'
import { jest } from './jest.js'
import { knip } from './knip.js'
import { mocha } from './mocha.js'
import { nodeTest } from './node-test.js'
import { oxfmt } from './oxfmt.js'
import { oxlint } from './oxlint.js'
import { packageScript } from './package-script.js'
import { prettier } from './prettier.js'
import { publint } from './publint.js'
import { withChoice, withDefault } from './support/choose.js'
import type { JavaScriptTool } from './support/javascript-tool.js'
import { svelteCheck } from './svelte-check.js'
import { tsc } from './tsc.js'
import { vitest } from './vitest.js'
import { vueTsc } from './vue-tsc.js'
import { xo } from './xo.js'

// Where a project has two formatters, type checkers or test runners and no script says which to run, the earlier runs.
const FORMATTERS = [prettier, oxfmt, biomeFormat, denoFormat]
const LINTERS = [eslint, biomeLint, oxlint, xo, denoLint]
const TYPE_CHECKERS = [denoCheck, vueTsc, svelteCheck, tsc]
const TEST_RUNNERS: JavaScriptTool[] = [vitest, jest, mocha, ava, nodeTest, denoTest, bunTest]

export const TOOLS: readonly JavaScriptTool[] = [
  ...FORMATTERS.map((tool) => withChoice(tool, FORMATTERS)),
  ...LINTERS.map((tool) => withChoice(tool, LINTERS)),
  knip,
  publint,
  attw,
  ...TYPE_CHECKERS,
  ...TEST_RUNNERS.map((tool) => withDefault(tool, TEST_RUNNERS)),
  packageScript,
]
