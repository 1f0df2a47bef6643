import type { Tool } from '../tool.js'
import { goFormatter } from './formatter.js'

/** A `tool` line in go.mod does not choose it: generators use it too. */
export const goimports: Tool = {
  ...goFormatter('goimports'),
  install: 'go install golang.org/x/tools/cmd/goimports@latest',
  hookIds: ['go-imports', 'goimports'],
}
