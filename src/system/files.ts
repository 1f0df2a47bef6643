import { constants, copyFileSync, fstatSync, lstatSync, mkdirSync, type Stats, statfsSync, statSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { once } from './once.js'

/** For a call whose failure means no more than "nothing there". */
export function orNothing<T>(action: () => T): T | undefined {
  try {
    return action()
  } catch {
    return undefined
  }
}

/** Of a link itself, not of its target. Undefined also when a file stands where the path has a folder. */
export const statOf = (path: string): Stats | undefined => orNothing(() => lstatSync(path, { throwIfNoEntry: false }))

/** Of what a link leads to. */
export const targetOf = (path: string): Stats | undefined => orNothing(() => statSync(path, { throwIfNoEntry: false }))

export const isFolder = (path: string): boolean => targetOf(path)?.isDirectory() === true

/** The nearest folder, from this one up, that has a `.git`. It saves starting git. */
export function repositoryAround(folder: string): string | undefined {
  if (statOf(join(folder, '.git'))) return folder
  return dirname(folder) === folder ? undefined : repositoryAround(dirname(folder))
}

export function isDiskFull(folder: string): boolean {
  const disk = orNothing(() => statfsSync(folder))
  return disk !== undefined && disk.blocks > 0 && disk.bavail === 0
}

export function copyFile(from: string, to: string): void {
  mkdirSync(dirname(to), { recursive: true })
  copyFileSync(from, to, constants.COPYFILE_FICLONE)
}

const outputFiles = once(() =>
  [1, 2]
    .flatMap((stream) => orNothing(() => fstatSync(stream, { bigint: true })) ?? [])
    .filter((stat) => stat.isFile()),
)

/** Whether this process's own output is redirected to that file. */
export const isOwnOutput = (path: string): boolean =>
  outputFiles().some(({ dev, ino }) => {
    const stat = orNothing(() => lstatSync(path, { bigint: true }))
    return stat?.ino === ino && stat.dev === dev
  })
