import picomatch from 'picomatch'

/** Whether a folder, relative to a workspace's root, is among the members that these globs name. `!` excludes. */
export function memberTest(globs: readonly string[]): (folder: string) => boolean {
  const compile = (some: readonly string[]): ((folder: string) => boolean) =>
    picomatch(some.map((glob) => glob.replace(/^!?(\.\/)?/, '').replace(/\/+$/, '')).filter(Boolean), { dot: true })
  const named = compile(globs.filter((glob) => !glob.startsWith('!')))
  const excluded = compile(globs.filter((glob) => glob.startsWith('!')))
  return (folder) => named(folder) && !excluded(folder)
}
