import type { Tool } from '../tool.js'
import { goBuild } from './go-build.js'
import { goList } from './go-list.js'
import { goTest } from './go-test.js'
import { goVet } from './go-vet.js'
import { gofmt } from './gofmt.js'
import { golangciLint } from './golangci-lint.js'

export const TOOLS: readonly Tool[] = [gofmt, golangciLint, goVet, goBuild, goList, goTest]
