// What a tool's reader can learn from the files where the tool ran.
import { readdirSync, readFileSync, statSync } from 'node:fs'
import { isAbsolute, join, relative, resolve, sep } from 'node:path'
import { orNothing } from '../system/files.js'
import { decodeText } from '../system/text.js'
import { within } from '../types/paths.js'
import type { Problem } from './parsed-output.js'
import type { Call } from './tool.js'

export type Place = Pick<Problem, 'path' | 'line'>

/** Whether a path, absolute or relative to the folder, lies in that absolute folder. */
export function liesIn(folder: string, path: string): boolean {
  const way = relative(folder, resolve(folder, path))
  return way.split(sep)[0] !== '..' && !isAbsolute(way)
}

export function textAt(cwd: string, path: string): string | undefined {
  try {
    return decodeText(readFileSync(resolve(cwd, path)))
  } catch {
    return undefined
  }
}

/** The files in a folder, relative to `cwd`, down to `depth` levels of folders. Links are not followed. */
export function filesUnder(cwd: string, folder: string, depth = 0): string[] {
  try {
    return readdirSync(resolve(cwd, folder), { withFileTypes: true }).flatMap((entry) => {
      const path = join(folder, entry.name)
      if (entry.isDirectory()) return depth > 0 ? filesUnder(cwd, path, depth - 1) : []
      return [path]
    })
  } catch {
    return []
  }
}

/** Installed packages, hidden folders, and what build tools write beside their manifests. */
const isForeign = (name: string, siblings: readonly string[]): boolean =>
  name.startsWith('.') ||
  name === 'node_modules' ||
  (/^(target|build|bin|obj)$/.test(name) &&
    siblings.some((one) => /^(Cargo\.toml|pom\.xml)$|\.(gradle(\.kts)?|csproj)$/.test(one)))

/** The project's own files below a folder, relative to `cwd` and with forward slashes. */
export function sourcesUnder(cwd: string, folder = '.'): string[] {
  const entries = orNothing(() => readdirSync(resolve(cwd, folder), { withFileTypes: true })) ?? []
  const names = entries.map(({ name }) => name)
  return entries.flatMap((entry) => {
    const path = within(folder, entry.name)
    if (!entry.isDirectory()) return [path]
    return isForeign(entry.name, names) ? [] : sourcesUnder(cwd, path)
  })
}

/** A file's stamp lags our clock by less than a build tool takes to start, unless it counts whole seconds. */
function isWrittenAfter(file: string, started: number): boolean {
  const { mtimeMs } = statSync(file)
  return mtimeMs % 1000 === 0 ? mtimeMs + 1000 > started : Math.floor(mtimeMs) > started
}

/** The XML reports that this call wrote. Build tools leave those of earlier runs lying beside them. */
export const freshReports = ({ cwd, started }: Call, folder: string, depth = 0, extension = '.xml'): string[] =>
  filesUnder(cwd, folder, depth)
    .filter((path) => path.endsWith(extension) && isWrittenAfter(resolve(cwd, path), started))
    .map((path) => textAt(cwd, path) ?? '')
