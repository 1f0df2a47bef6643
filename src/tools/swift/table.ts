import type { Tool } from '../tool.js'
import { swiftBuild } from './swift-build.js'
import { swiftFormat } from './swift-format.js'
import { swiftTest } from './swift-test.js'
import { swiftlint } from './swiftlint.js'

export const TOOLS: readonly Tool[] = [swiftFormat, swiftlint, swiftBuild, swiftTest]
