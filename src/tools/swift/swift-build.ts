import type { Tool } from '../tool.js'
import { SWIFT, swiftErrors } from './swift.js'

export const swiftBuild: Tool = {
  ...SWIFT,
  id: 'swift-build',
  name: 'swift build',
  kind: 'build',
  chosenBy: () => ({ place: 'Package.swift' }),
  command: () => ['build', '--build-tests'],
  parse: (output) => ({ problems: swiftErrors(output) }),
}
