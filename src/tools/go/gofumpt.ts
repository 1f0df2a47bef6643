import type { Tool } from '../tool.js'
import { goFormatter } from './formatter.js'

export const gofumpt: Tool = {
  ...goFormatter('gofumpt', /^\/\/ Code generated .* DO NOT EDIT\.\r?$/m),
  install: 'go install mvdan.cc/gofumpt@latest',
  versionArgs: ['-version'],
  packages: ['gofumpt'],
  hookIds: ['go-fumpt', 'gofumpt'],
}
