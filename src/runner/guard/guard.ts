// All that vetgate itself writes in the work tree goes through here.
import { chmodSync, rmdirSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import type { LoadedChange } from '../../change/load.js'
import { blobId, readRegularFile } from '../../change/snapshot.js'
import { writeAtomically } from '../../system/atomic-write.js'
import { changeTimeIn, modeIn } from '../../system/file-stamps.js'
import { orNothing, statOf } from '../../system/files.js'
import { once } from '../../system/once.js'
import { noteOn } from '../../types/name-list.js'
import { upwardFrom } from '../../types/paths.js'
import { bytesOf, type Content, contentOf, type Rewrite, reversed, rewritesOf } from '../rewrite.js'
import { listedIn, submodulesOf, type Watch, watchFiles, workFiles } from '../work-files.js'
import { artifactTest } from './artifacts.js'
import { openBackups } from './backups.js'
import { committedFiles } from './committed-files.js'
import { openJournal } from './journal.js'
import type { TreeLock } from './tree-lock.js'

/** A watch over a command that may rewrite the work tree. */
interface Recording {
  /** What has changed since it began, whoever did it. */
  changes(thorough?: boolean): Promise<Rewrite[]>
  /** Undoes and keeps those of the changes that are known to be the command's. Of the others, the originals are kept. */
  end(changes: { undo: readonly Rewrite[]; keep: readonly Rewrite[]; unknown: readonly Rewrite[] }): void
}

export interface Guard {
  /** Before any command. */
  begin(): Promise<unknown>
  /** Saves the uncommitted work in a folder. Throws when it cannot. */
  record(folder: string): Promise<Recording>
  /** Writes each fix whose file is still as the fixer found it, and returns those. */
  apply(fixes: readonly Rewrite[]): Rewrite[]
  /** After the last task: every file that has been written, removed or created since the change was read. */
  touched(): Promise<string[]>
  /** In CI, undoes what builds and tests did to tracked files. Returns what the user should be told. */
  close(artifacts: ReadonlySet<string>): Promise<string[]>
}

/** Uncommitted files past this total are not saved. A change to one of them is never undone. */
const SAVED_BYTES = 256 * 1024 * 1024

/** Files that were saved after the change was read, and before they got these stamps. */
function editedSinceRead({ root, checkout }: LoadedChange, stamps: Watch['stamps']): string[] {
  return [...stamps].flatMap(([path, stamp]) => {
    const now = changeTimeIn(stamp) > performance.timeOrigin ? readRegularFile(join(root, path)) : undefined
    const { id, bytes } = (now && checkout.entries.get(path)) ?? {}
    return now && (bytes ? !bytes.equals(now) : id && id !== blobId(now)) ? path : []
  })
}

/** Writes `after` if the file still holds `before`: anything else is somebody's newer work. */
function replace(root: string, { path, before, after }: Rewrite, mode?: number): boolean {
  if (contentOf(root, path) !== before) return false
  const file = join(root, path)
  if (after === null) rmSync(file)
  else writeAtomically(file, bytesOf(after))
  if (after !== null && mode) chmodSync(file, mode)
  if (after === null) for (const folder of upwardFrom(path).slice(1, -1)) orNothing(() => rmdirSync(join(root, folder)))
  return true
}

export function openGuard(change: LoadedChange, lock: TreeLock | undefined, inCi: boolean): Guard {
  const { root, inGit, checkout } = change
  const { entries, status, unwatched = [] } = checkout
  const save = openJournal(root, lock?.folder)
  const backups = openBackups()
  const fixed = new Map<string, Content>()
  const unknown = new Set<string>()
  let editedEarly: string[] = []
  const uncommitted = once(async () => {
    await begin()
    const inner = await Promise.all(
      submodulesOf(change).map((path) => listedIn(root, path, ['--modified', '--others'])),
    )
    return new Set(
      status
        ? [...status.modified, ...status.untracked, ...unwatched, ...editedEarly, ...inner.flat()]
        : entries.keys(),
    )
  })
  let wholeRun: Promise<Watch> | undefined
  const begin = (): Promise<Watch> =>
    (wholeRun ??= workFiles(change).then((paths) => {
      const watch = watchFiles(root, inGit, paths)
      editedEarly = editedSinceRead(change, watch.stamps)
      return watch
    }))

  function accept({ path, before, after }: Rewrite): void {
    // Git has no copy of the uncommitted work that a fix replaces.
    if (!entries.get(path)?.id) orNothing(() => backups.keep(`before-fix/${path}`, before))
    fixed.set(path, after)
  }

  async function record(folder: string): Promise<Recording> {
    const [{ stamps: first }, unsaved] = await Promise.all([begin(), uncommitted()])
    const watch = watchFiles(root, inGit, [...first.keys(), ...fixed.keys()], folder)
    // Git's index holds the original of any other file.
    const isDirty = (path: string): boolean => unsaved.has(path) || watch.stamps.get(path) !== first.get(path)
    let room = SAVED_BYTES
    const fits = (path: string): boolean => {
      const stat = statOf(join(root, path))
      if (!stat?.isFile() || stat.size > room) return false
      room -= stat.size
      return true
    }
    const saved = save([...watch.stamps.keys()].filter((path) => isDirty(path) && fits(path)))
    return {
      async changes(thorough) {
        const [touched, created] = [watch.touched(), await watch.created(thorough)]
        const committed = await committedFiles(
          change,
          touched.filter((path) => !isDirty(path)),
          watch.stamps,
        )
        return rewritesOf(root, [...touched, ...created], (path) =>
          watch.stamps.get(path) ? (committed.get(path) ?? saved.contentOf(path)) : null,
        )
      },
      end(changes) {
        for (const rewrite of changes.undo)
          replace(root, reversed(rewrite), modeIn(watch.stamps.get(rewrite.path) ?? ''))
        changes.keep.forEach(accept)
        for (const { path, before } of changes.unknown.filter((one) => one.before !== null)) {
          backups.keep(path, before)
          unknown.add(path)
        }
        saved.drop()
      },
    }
  }

  /** How files differ from what was checked out, or from what a fix made of them. */
  async function changedSinceBegin(watch: Watch, touched: readonly string[]): Promise<Rewrite[]> {
    const held = (path: string): Content | undefined =>
      fixed.has(path) ? fixed.get(path) : entries.get(path)?.bytes?.toString('latin1')
    if (touched.length === 0) return []
    const unsaved = await uncommitted()
    const committed = await committedFiles(
      change,
      touched.filter((path) => !unsaved.has(path)),
      watch.stamps,
    )
    return rewritesOf(root, touched, (path) => (held(path) === undefined ? committed.get(path) : held(path)))
  }
  const atEnd = once(async () => {
    const watch = await wholeRun
    return watch && { watch, touched: watch.touched(), created: await watch.created() }
  })

  return {
    begin,
    record,
    apply(fixes) {
      const applied = fixes.filter((fix) => replace(root, fix))
      applied.forEach(accept)
      return applied
    },
    async touched() {
      const end = await atEnd()
      return end ? [...end.touched, ...end.created, ...editedEarly] : []
    },
    async close(artifacts) {
      const end = inGit ? await atEnd() : undefined
      if (!end) return []
      const { watch, touched, created } = end
      const isArtifact = artifactTest(artifacts, checkout)
      const [changed, made] = [await changedSinceBegin(watch, touched), created.filter((path) => !fixed.has(path))]
      if (inCi) {
        for (const rewrite of changed) replace(root, reversed(rewrite), modeIn(watch.stamps.get(rewrite.path) ?? ''))
        for (const path of made.filter(isArtifact)) orNothing(() => rmSync(join(root, path)))
      }
      const named = changed.map(({ path }) => path).filter((path) => !unknown.has(path) && !isArtifact(path))
      return [
        ...noteOn(
          made.filter((path) => !isArtifact(path)),
          (list) => `New during the run, and not ignored by git: ${list}.`,
        ),
        ...noteOn(named, (list) => `${list} changed during the run${inCi ? ', which is undone' : ''}.`),
        ...noteOn(
          [...unknown],
          (list) => `${list} changed during the run. The versions from before are in ${backups.folder()}.`,
        ),
      ]
    },
  }
}
