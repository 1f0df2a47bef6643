import type { Checkout } from '../../change/work-tree.js'
import { once } from '../../system/once.js'
import { extensionOf, nameOf, upwardFrom } from '../../types/paths.js'

/** Whether a path lies in what a tool leaves behind. A `build` or `bin` that holds tracked files is the user's own. */
export function artifactTest(names: ReadonlySet<string>, { entries, status }: Checkout): (path: string) => boolean {
  const isNamed = (place: string): boolean => names.has(nameOf(place)) || names.has(`*${extensionOf(place)}`)
  const tracked = once(() => {
    const untracked = new Set(status?.untracked)
    return new Set(
      [...entries.keys()].flatMap((path) => (untracked.has(path) ? [] : upwardFrom(path).slice(1).filter(isNamed))),
    )
  })
  return (path) => upwardFrom(path).some((place) => isNamed(place) && !tracked().has(place))
}
