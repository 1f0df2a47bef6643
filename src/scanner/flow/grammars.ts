// Loads tree-sitter and each grammar at first need: from beside the bundle, else from node_modules.
import { existsSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { fileURLToPath, pathToFileURL } from 'node:url'
import type * as TreeSitter from 'web-tree-sitter'
import { memoize, once } from '../../system/once.js'
import type { Grammar } from './languages.js'

/** A file or folder that the bundle has beside it. Undefined when running from source. */
export function besideBundle(name: string): string | undefined {
  const path = join(dirname(fileURLToPath(import.meta.url)), name)
  return existsSync(path) ? path : undefined
}

// Every path is computed, so that the bundler does not take it for an asset to relocate.
const locate = (folder: string, name: string): string =>
  besideBundle(['tree-sitter', name].join('/')) ??
  join(dirname(fileURLToPath(import.meta.url)), ['..', '..', '..', 'node_modules', folder, name].join('/'))

const runtime = once(async (): Promise<typeof TreeSitter> => {
  const url = pathToFileURL(locate('web-tree-sitter', 'web-tree-sitter.js')).href
  const loaded: typeof TreeSitter = await import(/* webpackIgnore: true */ /* @vite-ignore */ url)
  await loaded.Parser.init()
  return loaded
})

export const parserFor = memoize(async (grammar: Grammar): Promise<TreeSitter.Parser> => {
  const { Parser, Language } = await runtime()
  const language = await Language.load(locate('@vscode/tree-sitter-wasm/wasm', `tree-sitter-${grammar}.wasm`))
  return new Parser().setLanguage(language)
})
