// Which files a formatter or linter would get from the project's own command.
import picomatch from 'picomatch'
import { once } from '../../../system/once.js'
import { isInside, within } from '../../../types/paths.js'

/** Whether a file lies in what these path arguments name. With none, that is the whole folder. */
export function limitTo(folder: string, paths: readonly string[]): (file: string) => boolean {
  const compile = (globs: readonly string[]): ((file: string) => boolean) => {
    const full = globs.map((glob) => within(folder, glob.replaceAll('\\', '/')))
    const matches = once(() =>
      picomatch(
        full.flatMap((glob) => [glob, `${glob}/**`]),
        { dot: true },
      ),
    )
    return (file) => full.some((path) => isInside(file, path)) || matches()(file)
  }
  const named = paths.filter((path) => !path.startsWith('!'))
  const included = compile(named.length > 0 ? named : ['.'])
  const excluded = compile(paths.filter((path) => path.startsWith('!')).map((path) => path.slice(1)))
  return (file) => included(file) && !excluded(file)
}

/** Whether these path arguments can name a file of the project. */
export const reaches = (folder: string, paths: readonly string[], project: string): boolean =>
  paths.length === 0 ||
  paths.some((path) => {
    const base = within(folder, picomatch.scan(path).base || '.')
    return !path.startsWith('!') && (isInside(project, base) || isInside(base, project))
  })
