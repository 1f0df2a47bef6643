// Loads tree-sitter and each grammar at first need: from beside the bundle, else from node_modules.
import { existsSync } from 'node:fs'
import { createRequire } from 'node:module'
import { dirname, join } from 'node:path'
import { fileURLToPath } from 'node:url'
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

// Not `import()`, which code from the command's code cache cannot use.
const load = (path: string): typeof TreeSitter => createRequire(path)(path)

const runtime = once(async (): Promise<typeof TreeSitter> => {
  const loaded = load(locate('web-tree-sitter', 'web-tree-sitter.cjs'))
  await loaded.Parser.init()
  return loaded
})

export const parserFor = memoize(async (grammar: Grammar): Promise<TreeSitter.Parser> => {
  const { Parser, Language } = await runtime()
  const language = await Language.load(locate('@vscode/tree-sitter-wasm/wasm', `tree-sitter-${grammar}.wasm`))
  return new Parser().setLanguage(language)
})
