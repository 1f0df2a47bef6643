// Templates escape what they print, except where they say otherwise. Those places are sinks for the values given to them.

import { lineFinder } from '../../line-index.js'
import { rawOutputs } from '../../templates/outputs.js'
import { reach } from '../engine/report.js'
import type { Effect, Run, Use } from '../engine/run.js'
import type { Unit } from '../unit.js'
import { stored } from '../values/objects.js'
import { partOf } from '../values/taint.js'
import { ANYTHING, constantOf, tainted, type Value } from '../values/value.js'

const ENDINGS = [
  '',
  '.html',
  '.ejs',
  '.hbs',
  '.handlebars',
  '.mustache',
  '.njk',
  '.pug',
  '.html.erb',
  '.erb',
  '.blade.php',
  '.jsp',
]

/** Judges what the template of this name prints raw, of the fields of the contexts. */
export function render(run: Run, from: Unit, name: string, contexts: readonly Value[], escapes = true): void {
  const endings = ENDINGS.map((ending) => name.replace(/^\.?\//, '') + ending)
  const template = run.program.resource(from, endings)
  if (!template) return
  const unit = { ...from, ...template, lineAt: lineFinder(template.text) }
  for (const { names, at, end } of rawOutputs(template.path, template.text, escapes))
    for (const context of names ? contexts : []) {
      const { taints } = (names ?? []).reduce(
        (whole, part) => stored(whole, part) ?? tainted(partOf(whole.taints, part)),
        context,
      )
      reach(run, unit, 'cross-site-scripting', { at, end, place: at, name: 'unescaped output' }, taints)
    }
}

/** The first constant argument names a template, and those after it are its context. */
export const rendersTemplate: Effect = ({ run, scope, args }: Use) => {
  const at = args.findIndex((arg) => typeof constantOf(arg) === 'string')
  const contexts = args
    .slice(at + 1)
    .flatMap((arg) => [arg, stored(arg, 'context') ?? stored(arg, 'locals') ?? ANYTHING])
  if (at >= 0 && run.needsImports) render(run, scope.module.unit, String(constantOf(args[at])), contexts)
  return undefined
}
