import { statOf } from './files.js'

/** Changes whenever a file is written, replaced or removed, or a folder gains or loses an entry. Empty for nothing. */
export function stampOf(path: string): string {
  const stat = statOf(path)
  return stat ? `${stat.size} ${stat.mode} ${stat.ctimeMs} ${stat.mtimeMs} ${stat.ino}` : ''
}

export const sizeIn = (stamp: string): number => Number.parseInt(stamp, 10)

export const modeIn = (stamp: string): number => Number(stamp.split(' ')[1])

/** When the file or its metadata last changed, in milliseconds since 1970. */
export const changeTimeIn = (stamp: string): number => Number(stamp.split(' ', 3)[2])
