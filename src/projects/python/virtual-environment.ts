// The layout of a virtual environment, and the commands that make one.
import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { isFolder, orNothing } from '../../system/files.js'
import { programOnPath } from '../../system/programs.js'

const WINDOWS = process.platform === 'win32'
/** Written last, so that an install that failed halfway is not taken for a whole one. */
export const COMPLETE = 'vetgate-complete'

export const binOf = (environment: string): string => join(environment, WINDOWS ? 'Scripts' : 'bin')

export const pythonOf = (environment: string): string => join(binOf(environment), WINDOWS ? 'python.exe' : 'python')

export const systemPython = (): string | undefined =>
  (WINDOWS ? ['python', 'py'] : ['python3', 'python']).map(programOnPath).find(Boolean)

/** Of a virtual environment, or of any other prefix that Python is installed under. */
export function sitePackages(environment: string): string[] {
  const lib = join(environment, WINDOWS ? 'Lib' : 'lib')
  const versions = WINDOWS
    ? ['']
    : (orNothing(() => readdirSync(lib)) ?? []).filter((name) => /^(python|pypy)/.test(name))
  return versions
    .flatMap((version) => ['site-packages', 'dist-packages'].map((name) => join(lib, version, name)))
    .filter(isFolder)
}

/** Each installed package, as `name-version.dist-info`. */
export const distributionsIn = (environment: string): string[] =>
  sitePackages(environment)
    .flatMap((folder) => readdirSync(folder))
    .filter((name) => /\.(dist|egg)-info$/.test(name))
    .sort()

export const creation = (environment: string, ...flags: string[]): string[] => [
  systemPython() ?? 'python3',
  ...['-m', 'venv', ...flags, environment],
]

export const pipInstall = (environment: string, args: readonly string[]): string[] => [
  pythonOf(environment),
  ...['-m', 'pip', 'install', '--disable-pip-version-check', '--no-input', ...args],
]

export const markComplete = (environment: string, text = ''): string[] => [
  pythonOf(environment),
  ...['-c', 'import sys; open(sys.argv[1], "w").write("".join(sys.argv[2:]))', join(environment, COMPLETE)],
  ...(text ? [text] : []),
]
