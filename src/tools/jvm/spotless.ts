import { join } from 'node:path'
import { extensionOf } from '../../types/paths.js'
import { problemsMatching } from '../parsers/located-output.js'
import { type Call, type Problem, type Tool, type ToolOutput, UNFORMATTED } from '../tool.js'
import { GRADLE, type GradleProject, gradleArguments, gradleReading, lacksTask } from './gradle.js'
import { MAVEN, mavenArguments, mavenReading } from './maven.js'

type Understands = NonNullable<Tool['understands']>

const LINT = /^(?:\[ERROR\])?[ >]*(?<path>\S.*?\.\w+):L(?<line>\d+)(?:-\d+)? \S+?\((?<rule>[^)]*)\) (?<message>.*)/gm

/**
 * It prints a few diffs, then names the other files, or past ten only counts them. Under Maven it also stops at the
 * first format that has a violation.
 */
function readSpotless({ stdout, stderr }: ToolOutput, folder: string, call: Call): Problem[] {
  const text = `${stdout}\n${stderr}`.replaceAll('\r\n', '\n').replace(/^\[ERROR\] /gm, '')
  const lists = text.match(/had format violations:\n[\s\S]*?(?=^ *Run '|$(?![\s\S]))/gm) ?? []
  const named = lists.flatMap((list) =>
    [...list.matchAll(/^ {4,6}([^\s.].*\.\w+)$/gm)].map(([, path = '']) => join(folder, path)),
  )
  const onlyCounted = /Violations also present in \d+ other files/.test(text)
  const reached = new Set(named.map(extensionOf))
  const suspects = call.files.filter((path) => onlyCounted || (reached.size > 0 && !reached.has(extensionOf(path))))
  return [
    ...[...new Set([...named, ...suspects])].map((path) => ({
      path,
      rule: UNFORMATTED,
      message: 'spotless would reformat this',
      suspected: !named.includes(path),
    })),
    ...problemsMatching(text, LINT, 'spotless').map((one) => ({ ...one, path: join(folder, one.path ?? '') })),
  ]
}

/** `optional`: it is declared in a profile, which may not be active. */
export function mavenSpotless(folder: string, execution: string, understands: Understands, optional: boolean): Tool {
  // It takes regular expressions for absolute paths, split at commas. A dot stands in for whatever is special.
  const run = (goal: string, { files }: Call): string[] => [
    ...mavenArguments(folder),
    `-DspotlessFiles=${files.map((file) => `.*${file.replace(/^\.\//, '').replace(/\W/gu, '.')}`).join(',')}`,
    `spotless:${goal}${execution}`,
  ]
  return {
    ...MAVEN,
    name: 'spotless',
    understands,
    check: (call) => run('check', call),
    fix: (call) => run('apply', call),
    read(output, call) {
      if (optional && output.stdout.includes("No plugin found for prefix 'spotless'"))
        return { problems: [], skipped: 'the profile that declares spotless is not active' }
      if (output.code === 0 && /Spotless (check )?skipped/.test(output.stdout))
        return { problems: [], skipped: 'the POM skips spotless here' }
      return mavenReading(output, { problems: readSpotless(output, folder, call) })
    },
  }
}

export const gradleSpotless = (project: GradleProject, understands: Understands): Tool => ({
  ...GRADLE,
  name: 'spotless',
  understands,
  scope: 'project',
  check: () => gradleArguments(project, 'spotlessCheck'),
  fix: () => gradleArguments(project, 'spotlessApply'),
  read: (output, call) =>
    lacksTask(output)
      ? { problems: [], skipped: 'the Gradle project does not apply spotless' }
      : gradleReading(output, { problems: readSpotless(output, project.folders[0] ?? '.', call) }),
})
