import type { Tool } from '../tool.js'
import { dotnetBuild } from './dotnet-build.js'
import { dotnetAnalyzers, dotnetFormat } from './dotnet-format.js'
import { dotnetTest } from './dotnet-test.js'
import { platformTest } from './platform-test.js'

export const TOOLS: readonly Tool[] = [dotnetFormat, dotnetAnalyzers, dotnetBuild, dotnetTest, platformTest]
