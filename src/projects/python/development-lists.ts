// Which of a project's lists of requirements `install` takes. Others, such as `gpu` or `docs`, may be huge or exclude each other.
import { stringsIn } from '../documents.js'
import type { Tree } from '../language.js'
import { perTree } from '../remember.js'
import { pyproject } from './declarations.js'
import type { RequirementList } from './manifest-lists.js'
import { requirementLists } from './requirements.js'

const FOR_DEVELOPMENT =
  /^(|dev|devel|develop|development|local|tests?|testing|lint|linting|linters|typing|types|ci|base|common|main|default|prod|production|hatch-test)$/
const TEST_RUN = /^(py[\d.]*|[\d.]+|tests?|unit(_?tests?)?)(-|$)/
const UNUSUAL_RUN = /\b(min|old|low|dev|main|master|latest|nightly|pre|doc|lint|typ|mypy)/

/** Of tox's environments and nox's sessions, the one that runs the tests with the newest released packages. */
function testRunOf(lists: readonly RequirementList[]): RequirementList | undefined {
  const runs = lists.filter(
    ({ kind, name, lines }) =>
      kind === 'runner' &&
      TEST_RUN.test(name) &&
      !UNUSUAL_RUN.test(name) &&
      !lines.some((line) => line.includes('://')),
  )
  return runs.findLast(({ name }) => name !== 'py') ?? runs[0]
}

/** The extras that the workflows for pull requests install before they run tests. */
const workflowExtras = perTree((tree: Tree): string[] =>
  tree
    .below('.github/workflows')
    .map((path) => tree.text(path) ?? '')
    .flatMap((text) => (text.includes('pull_request') ? text.split(/^\s+steps:/m) : []))
    .filter((job) => /^(?!.*(name:|install)).*\b(\w*test|coverage run)\b/m.test(job))
    .flatMap((job) => [...job.matchAll(/\.\[([\w, -]+)\]|--(?:extras?|group|with)[ =]["']?([\w,-]+)|--(all-extras)/g)])
    .flatMap((match) => match.slice(1).join('').split(/, */)),
)

export const developmentLists = perTree((tree: Tree, folder: string): RequirementList[] => {
  const lists = requirementLists(tree, folder)
  const testRun = testRunOf(lists)
  const asked = [
    ...(testRun?.includes ?? []),
    ...stringsIn(pyproject(tree, folder, 'tool', 'uv', 'default-groups')),
    ...workflowExtras(tree, '.'),
  ]
  return lists.filter((list) => {
    const { kind, name } = list
    if (kind === 'runner') return list === testRun
    if (kind === 'file')
      return FOR_DEVELOPMENT.test(name.replace(/[-_./]?requirements[-_/]?|\.txt$/g, '').replace(/^\./, ''))
    return (
      kind === 'main' ||
      FOR_DEVELOPMENT.test(name) ||
      asked.includes(name) ||
      (kind === 'extra' && asked.includes('all-extras'))
    )
  })
})
