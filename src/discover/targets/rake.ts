// A Rakefile is a program, so only the usual ways of declaring tasks are read.
import { within } from '../../types/paths.js'
import type { TargetReader } from './target-reader.js'

/** Tasks that only start a tool. One that is given a block may give the tool any arguments. */
const TOOL_TASKS: readonly { declaration: RegExp; name: string; script: string }[] = [
  { declaration: /^\s*RSpec::Core::RakeTask\.new(?:[ (]+[:'"](\w+)['"]?\)?)?\s*$/gm, name: 'spec', script: 'rspec' },
  { declaration: /^\s*RuboCop::RakeTask\.new(?:[ (]+[:'"](\w+)['"]?\)?)?\s*$/gm, name: 'rubocop', script: 'rubocop' },
  { declaration: /^\s*require ['"]standard\/rake['"]/gm, name: 'standard', script: 'standardrb' },
]
const TASK = /^task[ (]+[:'"]?([\w:]*\w)['"]?(?: *=>|:) *(%[iw][[(][^\])]*[\])]|\[[^\]]*\]|[:'"][\w:]+['"]?)\)?(.*)/gm
/** A longer file is not read. */
export const MAX_RAKEFILE_LENGTH = 100_000

export const readRake: TargetReader = ({ args, folder, env, tree }) => {
  const text = tree.text(within(folder, 'Rakefile'))?.replace(/\r|(^|\s)#.*/g, '')
  if (!text || text.length > MAX_RAKEFILE_LENGTH || args.some((word) => !/^[\w:]+$/.test(word))) return undefined
  const declared = [...text.matchAll(TASK)]
  const seen = new Set<string>()

  function scriptsOf(task: string): string[] {
    if (seen.has(task)) return []
    seen.add(task)
    const own = declared.filter(([, name]) => name === task)
    const tool = TOOL_TASKS.find(({ declaration, name }) =>
      [...(text ?? '').matchAll(declaration)].some((match) => (match[1] ?? name) === task),
    )
    if (own.length === 0) return [tool?.script ?? `rake ${task}`]
    // With a body or a second declaration it does more than its prerequisites say.
    if (tool || task === 'test' || own.some(([, , , rest]) => rest?.trim())) return [`rake ${task}`]
    return own.flatMap(([, , list = '']) => list.replace(/^%[iw]/, '').match(/\w[\w:]*/g) ?? []).flatMap(scriptsOf)
  }

  const scripts = (args.length > 0 ? args : ['default']).flatMap(scriptsOf)
  if (scripts.length === 1 && scripts[0] === `rake ${args[0] ?? 'default'}`) return undefined
  return scripts.map((script) => ({ script: `bundle exec ${script}`, folder, env }))
}
