import { rmSync } from 'node:fs'
import type { LoadedChange } from '../../change/load.js'
import { orNothing } from '../../system/files.js'
import { memoize } from '../../system/once.js'
import { run } from '../../system/process.js'
import { scratchFolder } from '../../system/scratch.js'
import { removeIfKilled } from '../../system/watchdog.js'
import { isInside } from '../../types/paths.js'
import { type Copy, makeCopy, type Side } from './copy.js'
import { ignoredIn } from './ignored-files.js'
import { type Overlay, withOverlay } from './overlay.js'

export interface CopyRequest {
  side: Side
  overlay?: Overlay
  /** Where the action may write. Default: anywhere. */
  folder?: string
  /** For a command that may write to what is installed. It names the virtual environments that the command runs in. */
  ownDependencies?: { environments: readonly string[] }
}

/** Throw-away copies of the repository, where tools may run and rewrite without touching the user's files. */
export interface Copies {
  /**
   * Runs `action` in a copy of one side with the overlay on it, and then undoes the overlay. The copy is made at its
   * first use, so a clean change pays nothing. Uses of one folder take turns, so `action` must not ask for it again.
   */
  withCopy<T>(request: CopyRequest, action: (copy: Copy) => Promise<T>): Promise<T>
  /** What git ignores in the work tree. */
  ignored(): Promise<string[]>
  /** A command has written in the work tree, so the copies need its ignored files anew. */
  treeWasBuilt(): void
  remove(): Promise<void>
}

const REMOVAL_MS = 120_000

export function openCopies(change: LoadedChange, holdsHeadCode: (path: string) => boolean): Copies {
  const scratches: { path: string; forget(): void }[] = []
  const uses = new Set<{ side: Side; folder: string; ended: Promise<unknown> }>()
  const provided: Partial<Record<Side, { ignored: Promise<string[]>; own: boolean }>> = {}
  let listing: Promise<string[]> | undefined
  const ignored = (): Promise<string[]> => (listing ??= ignoredIn(change, '.'))

  const copyOf = memoize((side: Side): Promise<Copy> => {
    const scratch = scratchFolder()
    scratches.push({ path: scratch, forget: removeIfKilled(scratch) })
    return makeCopy(change, side, scratch, holdsHeadCode)
  })

  function withCopy<T>(
    { side, overlay = [], folder = '.', ownDependencies }: CopyRequest,
    action: (copy: Copy) => Promise<T>,
  ): Promise<T> {
    const earlier = provided[side]
    const wanted = { ignored: ignored(), own: ownDependencies !== undefined || earlier?.own === true }
    const needsMore = wanted.ignored !== earlier?.ignored || wanted.own !== earlier.own
    provided[side] = wanted
    const isLocal =
      !needsMore && !ownDependencies?.environments.length && overlay.every(({ path }) => isInside(path, folder))
    const scope = isLocal ? folder : '.'
    const overlapping = [...uses].filter(
      (use) => use.side === side && (isInside(use.folder, scope) || isInside(scope, use.folder)),
    )
    const turn = Promise.all(overlapping.map(({ ended }) => ended)).then(async () => {
      const [copy, paths] = await Promise.all([copyOf(side), wanted.ignored])
      if (needsMore) await copy.provide(paths, wanted.own)
      for (const environment of ownDependencies?.environments ?? []) await copy.isolate(environment)
      if (earlier) await copy.restore([...copy.files].filter((path) => isInside(path, scope)))
      return withOverlay(change, copy, overlay, () => action(copy))
    })
    const use = { side, folder: scope, ended: turn.catch(() => {}) }
    uses.add(use)
    void use.ended.then(() => uses.delete(use))
    return turn
  }

  return {
    withCopy,
    ignored,
    treeWasBuilt() {
      listing = undefined
    },
    async remove() {
      // With cloned dependencies there are many thousands of files, and `rm` is several times faster than Node.
      const isLarge = process.platform !== 'win32' && Object.values(provided).some(({ own }) => own)
      for (const { path, forget } of scratches) {
        if (isLarge) await run(['rm', '-rf', '--', path], { cwd: '/', timeoutMs: REMOVAL_MS })
        // A tool may leave read-only files. The system clears its temporary folder in time.
        orNothing(() => rmSync(path, { recursive: true, force: true }))
        forget()
      }
    },
  }
}
