import type { Tool } from '../tool.js'
import { gradleCheckstyle, mavenCheckstyle } from './checkstyle.js'
import { gradleBuild } from './gradle-build.js'
import { gradleTest } from './gradle-test.js'
import { gradleKtlint, ktlintCheck, ktlintFormat } from './ktlint.js'
import { mavenBuild } from './maven-build.js'
import { mavenTest } from './maven-test.js'
import { gradleSpotless, mavenSpotless } from './spotless.js'

export const TOOLS: readonly Tool[] = [
  mavenSpotless,
  gradleSpotless,
  ktlintFormat,
  mavenCheckstyle,
  gradleCheckstyle,
  gradleKtlint,
  ktlintCheck,
  mavenBuild,
  gradleBuild,
  mavenTest,
  gradleTest,
]
