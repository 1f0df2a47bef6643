import { programOnPath } from '../../system/programs.js'
import { ktlintCheck, ktlintFormat } from '../../tools/jvm/ktlint.js'
import type { Tool } from '../../tools/tool.js'
import { upwardFrom, within } from '../../types/paths.js'
import type { Choice, Context, Language, Project, Step } from '../language.js'
import { jvmLanguage } from './jvm.js'

const jvm = jvmLanguage((holds) => holds('.kt'))

const stepsOf = (choice: Choice): readonly Step[] => ('skip' in choice ? [] : choice)

function choose(project: Project, context: Context): ReturnType<Language['choose']> {
  const built = jvm.choose(project, context)
  const { path } = project
  // A build that formats Kotlin itself has pinned its own tool and version.
  const hasOwn = [...stepsOf(built.formatter), ...stepsOf(built.linter)].some(
    ({ tool: { name, understands } }) =>
      name === 'ktlint' || (typeof understands === 'function' && understands('A.kt')),
  )
  if (hasOwn) return built

  const says = (name: string, pattern: RegExp): boolean =>
    upwardFrom(path).some((folder) => pattern.test(context.tree.text(within(folder, name)) ?? ''))
  const chosen = says('.editorconfig', /^\s*ktlint_/m) || says('pom.xml', /ktlint/)
  const program = programOnPath('ktlint') ? ['ktlint'] : undefined
  const withKtlint = (choice: Choice, tool: Tool, key: string): Choice => {
    const steps = [...stepsOf(choice), ...(chosen || program ? [{ tool, folder: path, program, key, chosen }] : [])]
    return steps.length > 0 ? steps : { skip: 'ktlint is neither configured nor on PATH.' }
  }
  return {
    ...built,
    formatter: withKtlint(built.formatter, ktlintFormat, 'layout'),
    linter: withKtlint(built.linter, ktlintCheck, 'rules'),
  }
}

export const kotlin: Language = {
  ...jvm,
  name: 'kotlin',
  extensions: ['.kt', '.kts'],
  isToolConfig: (name) => name === '.editorconfig' || jvm.isToolConfig(name),
  choose,
  summary: {
    markers: 'a Gradle or Maven build that holds `.kt` files',
    formatter: "spotless where the build declares it, else ktlint's layout rules",
    linter: "ktlint's other rules, or its Gradle plugin",
    build: 'as for Java',
    tests: 'as for Java',
    untested:
      "tests written in Kotlin, ktlint's Gradle plugins, Kotlin under Maven, and the tasks for Android and Kotlin Multiplatform",
  },
}
