import type { Tool } from '../tool.js'
import { verbArguments } from './arguments.js'
import { goFormatter } from './formatter.js'

const formatter = goFormatter('gofmt')

export const gofmt: Tool = {
  ...formatter,
  hookIds: ['go-fmt', 'gofmt'],
  isDefault: () => true,
  recognize: (argv) => formatter.recognize?.(argv) ?? verbArguments(argv, 'fmt'),
}
