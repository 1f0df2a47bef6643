import { type ToxConfig, toxConfig } from '../../projects/python/tox.js'
import { expandNames, factorsOf } from '../../projects/python/tox-settings.js'
import { splitArguments, valuesOf } from '../../tools/flags.js'
import { distinct } from '../../types/lists.js'
import { folderOf, within } from '../../types/paths.js'
import type { TargetCall, TargetLine, TargetReader } from './target-reader.js'

const VALUED =
  /^(-[efmcxi]|--(conf|override|installpkg|py|workdir|root|runner|result-json|discover|hashseed|skip-env|colored))$/
const RUNS_NOTHING = /^(--(notest|version|help|showconfig|listenvs.*|devenv|pkg-only)|-[lahn]v*)$/
/** `install` sees to what these would add. */
export const INSTALL = /^(python -I?m |uv )?(pip|poetry|pdm) (install|uninstall|sync|list|freeze)\b|^uv sync\b/
const VERSION = /^(?:py|cpython)?(\d)\.?(\d+)$/

const versionOf = (name: string): string | undefined =>
  factorsOf(name)
    .map((factor) => VERSION.exec(factor)?.slice(1).join('.'))
    .find(Boolean)

/** A job runs the environments of one Python, and skips the others. With no version known, the last one stands for them. */
function forOnePython(names: readonly string[], python: string | undefined): string[] {
  const plain = names.filter((name) => !factorsOf(name).some((factor) => /^(pypy|graalpy|(py)?[\d.]+t$)/.test(factor)))
  const versions = plain.flatMap((name) => versionOf(name) ?? [])
  const version = versions.find((one) => one === python) ?? versions.at(-1)
  return plain.filter((name) => (versionOf(name) ?? version) === version)
}

function selection(config: ToxConfig, words: readonly string[], { env, python }: TargetCall): string[] {
  const listAfter = (flag: string): string[][] =>
    words.flatMap((word, at) => {
      const end = words.findIndex((later, index) => index > at && later.startsWith('-'))
      return word === flag ? [words.slice(at + 1, end < 0 ? undefined : end)] : []
    })
  const parsed = splitArguments(
    words.flatMap((word) => /^(-e)([^=].*)/.exec(word)?.slice(1) ?? word),
    (flag) => VALUED.test(flag),
  )
  const named = expandNames(valuesOf(parsed, '-e').join(',') || (env.TOXENV ?? env.TOX_ENV ?? ''))
  if (named.length > 0) return named.includes('ALL') ? forOnePython(config.names, python) : named

  const [labels, factors] = [listAfter('-m').flat(), listAfter('-f')]
  const hasAll = (name: string, some: readonly string[]): boolean =>
    some.flatMap(factorsOf).every((factor) => factorsOf(name).includes(factor))
  const isSelected = (name: string): boolean =>
    factors.some((some) => hasAll(name, some)) ||
    labels.some((label) => config.labels[label]?.includes(name) || config.environment(name).labels.includes(label))
  if (labels.length + factors.length > 0) return forOnePython(config.names.filter(isSelected), python)
  const isMapped = (name: string): boolean => config.actionFactors.some((factor) => hasAll(name, [factor]))
  const byVersion = parsed.flags.some(([flag]) => flag === '--py')
  const defaults = config.defaults.filter(
    (name) => (config.actionFactors.length === 0 || isMapped(name)) && (!byVersion || versionOf(name)),
  )
  return defaults.length > 0 ? forOnePython(defaults, python) : ['py']
}

export const readTox: TargetReader = (call) => {
  const dashes = call.args.includes('--') ? call.args.indexOf('--') : call.args.length
  const [words, posargs] = [call.args.slice(0, dashes), call.args.slice(dashes + 1)]
  const parsed = splitArguments(words, (flag) => VALUED.test(flag))
  if (words.some((word) => RUNS_NOTHING.test(word)) || /^(list|l|config|c|devenv|d|depends|de)$/.test(words[0] ?? ''))
    return []
  if (words[0] === 'exec' || parsed.flags.some(([flag]) => /^(-x|--override)$/.test(flag))) return undefined
  const [file] = [...valuesOf(parsed, '-c'), ...valuesOf(parsed, '--conf')].map((path) => within(call.folder, path))
  if (file && call.tree.has(file) && !/(^|\/)(tox\.(ini|toml)|pyproject\.toml|setup\.cfg)$/.test(file)) return undefined
  const home = file ? (call.tree.has(file) ? folderOf(file) : file) : call.folder
  const config = toxConfig(call.tree, home)
  if (!config) return undefined

  const lines = selection(config, words, call).flatMap((target): TargetLine[] => {
    const { commands, env, folder, isOptional } = config.environment(target, posargs)
    // An environment in which no command is found is left to tox, and not taken for one that checks nothing.
    return (isOptional ? [] : commands.length > 0 ? commands : [undefined])
      .filter((script) => !script || !INSTALL.test(script))
      .map((script) =>
        script
          ? { script, folder, env: { ...call.env, ...env }, target }
          : { script: `tox -e ${target}`, folder: home, env: call.env, target },
      )
  })
  return distinct(lines, ({ script, folder }) => [script, folder])
}
