import { problemsMatching } from '../parsers/located-output.js'
import { gist } from '../parsers/text/failed-test.js'
import { type Tool, UNFORMATTED } from '../tool.js'

const SYNTAX_ERROR =
  /^error(?:\[\w+\])?: (?<message>.*)\n\s*--> (?:\\\\\?\\)?(?<path>.+?):(?<line>\d+):(?<column>\d+)/gm

export function rustfmt(edition: string, understands: (path: string) => boolean): Tool {
  // Alone it assumes the 2015 edition, and follows `mod` lines into files that it was not given.
  const flags = [`--edition=${edition}`, '--config=skip_children=true', '--color=never']
  return {
    name: 'rustfmt',
    install: 'rustup component add rustfmt',
    understands,
    check: ({ files }) => [...flags, '--check', '-l', ...files],
    fix: ({ files }) => [...flags, ...files],
    read({ code, stdout, stderr }) {
      const differing = [...stdout.matchAll(/^(?:Incorrect newline style in )?(?:\\\\\?\\)?(.+\.rs)\r?$/gm)]
      const problems = [
        ...differing.map(([, path]) => ({ path, rule: UNFORMATTED, message: 'rustfmt would reformat this' })),
        ...problemsMatching(stderr, SYNTAX_ERROR, 'syntax-error'),
      ]
      return { problems, ...(code !== 0 && problems.length === 0 && { broken: gist(stderr) || `exit ${code}` }) }
    },
  }
}
