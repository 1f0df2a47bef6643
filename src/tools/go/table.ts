import type { Tool } from '../tool.js'
import { goBuild } from './go-build.js'
import { goList } from './go-list.js'
import { goTest } from './go-test.js'
import { goVet } from './go-vet.js'
import { gofmt } from './gofmt.js'
import { gofumpt } from './gofumpt.js'
import { goimports } from './goimports.js'
import { golangciLint } from './golangci-lint.js'
import { staticcheck } from './staticcheck.js'

export const TOOLS: readonly Tool[] = [
  gofmt,
  gofumpt,
  goimports,
  golangciLint,
  staticcheck,
  goVet,
  goBuild,
  goList,
  goTest,
]
