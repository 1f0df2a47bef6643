import type { Tree } from '../language.js'
import { perTree } from '../remember.js'
import { fileIn, manifestIn } from './manifest.js'

const CONFIGS = {
  prettier: /^(\.prettierrc(\.\w+)?|prettier\.config\.[cm]?[jt]s)$/,
  eslint: /^eslint\.config\.[cm]?[jt]s$/,
  eslintrc: /^\.eslintrc(\.(c?js|json|ya?ml))?$/,
  biome: /^\.?biome\.jsonc?$/,
}
const MANIFEST_KEYS: Partial<Record<keyof typeof CONFIGS, string>> = { prettier: 'prettier', eslintrc: 'eslintConfig' }

const OTHER_CONFIGS =
  /^(\.(prettier|eslint)ignore|\.editorconfig|eslint-suppressions\.json|[jt]sconfig(\..+)?\.json|(jest|vitest)\.(config|workspace)\.\w+|\.mocharc\.\w+|\.(nycrc|c8rc)(\.\w+)?)$/

export const isToolConfig = (name: string): boolean =>
  OTHER_CONFIGS.test(name) || Object.values(CONFIGS).some((pattern) => pattern.test(name))

const configsIn = perTree((tree: Tree, folder: string) => tree.namesIn(folder).filter(isToolConfig))

/** The path of the file in this folder that configures the tool. */
export function configIn(tree: Tree, folder: string, tool: keyof typeof CONFIGS): string | undefined {
  const name = configsIn(tree, folder).find((one) => CONFIGS[tool].test(one))
  const key = MANIFEST_KEYS[tool]
  const inManifest = key !== undefined && manifestIn(tree, folder).fields[key] !== undefined
  return name ? fileIn(folder, name) : inManifest ? fileIn(folder, 'package.json') : undefined
}
