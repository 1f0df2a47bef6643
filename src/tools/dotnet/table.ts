import type { Tool } from '../tool.js'
import { dotnetBuild } from './dotnet-build.js'
import { dotnetAnalyzers, dotnetFormat } from './dotnet-format.js'
import { dotnetPlatformTest, dotnetTest } from './dotnet-test.js'

export const TOOLS: readonly Tool[] = [dotnetFormat, dotnetAnalyzers, dotnetBuild, dotnetTest, dotnetPlatformTest]
