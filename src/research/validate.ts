import { excludedBy } from '../change/exclusions.js'
import { workTree } from '../change/work-tree.js'
import type { Claude } from '../claude/client.js'
import { once } from '../system/once.js'
import type { ResearchCheck } from '../types/research.js'
import type { Settings } from '../types/settings.js'
import { checkOf } from './attempt-rules.js'
import { createJudge, type Judge, NO_KEY, type NoJudge } from './judge.js'
import { createResearcher } from './researcher.js'
import { namedStories } from './story/named-stories.js'
import { type Validation, validateStory } from './validate-story.js'

export interface ValidateInput {
  /** As typed. */
  paths: readonly string[]
  cwd: string
  root: string
  /** The working directory, from the root. */
  folder?: string
  settings: Settings
  claude: Claude | undefined
  signal: AbortSignal
}

/** Scores each story's research, and keeps the count in the story. Throws an InputError for a path that is not there. */
export async function validateResearch({
  paths,
  cwd,
  root,
  folder = '.',
  settings,
  claude,
  signal,
}: ValidateInput): Promise<ResearchCheck> {
  const stories = namedStories(paths, cwd, root)
  const { research_command: command, research_model: model, timeout_seconds } = settings
  const isExcluded = await excludedBy(settings.exclude, folder)
  const newJudge = (): Judge | NoJudge =>
    claude ? createJudge({ claude, model, signal, isExcluded, snapshot: once(() => workTree(root)) }) : NO_KEY
  const first = newJudge()
  const validation: Validation = {
    judge: (retry) => (retry ? newJudge() : first),
    researcher: command ? createResearcher(command, { cwd, timeoutMs: timeout_seconds * 1000, signal }) : undefined,
    signal,
  }
  return checkOf(await Promise.all(stories.map((story) => validateStory(story, validation))), 'pass')
}
