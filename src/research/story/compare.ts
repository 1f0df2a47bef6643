// A story at the head of a change, beside what it was on the base.
import type { Change, Snapshot } from '../../types/change.js'
import type { StoryProblem } from './front-matter.js'
import { researchBeside } from './layout.js'
import { ownsResearch } from './research-owner.js'
import { type ResearchFile, readBody, readStory, type Story } from './story.js'

export interface TouchedStory {
  path: string
  id?: string
  researchChanged: boolean
  story: Story | StoryProblem
}

interface Version {
  path: string
  text: string
}

async function siblingOf(change: Change, snapshot: Snapshot, story: string): Promise<ResearchFile | undefined> {
  const path = researchBeside(story)
  // A snapshot holds regular files alone, so a link shows only among the changed files.
  const present =
    (await snapshot.size(path)) !== undefined ||
    (snapshot === change.head && change.files.some((file) => file.path === path && file.status !== 'deleted'))
  if (!present || !(await ownsResearch(snapshot, story))) return undefined
  return (await snapshot.read(path)) ?? 'unreadable'
}

async function read(
  change: Change,
  snapshot: Snapshot,
  { path, text }: Version,
): Promise<{ story?: Story; broken?: StoryProblem; key: string }> {
  const sibling = await siblingOf(change, snapshot, path)
  const story = readStory(text, sibling)
  if (story && 'id' in story) return { story, key: story.research.key }
  return { broken: story, key: readBody(text, sibling).research.key }
}

const LOST_ID: StoryProblem = { line: 1, problem: 'the research changed, and the front matter lost its id or title' }

/** Undefined when it is no story. */
export async function compareStory(change: Change, version: Version, old?: Version): Promise<TouchedStory | undefined> {
  const { path } = version
  const head = await read(change, change.head, version)
  const base = old && change.base && (await read(change, change.base, old))
  const rewritten = head.key !== base?.key
  if (head.story) {
    const wasResearched = base?.broken !== undefined || base?.story?.researched === true
    const { story } = head
    return { path, id: story.id, story, researchChanged: story.researched && (rewritten || !wasResearched) }
  }
  // Front matter that was broken before the change is not the change's fault, until it touches the research.
  if (head.broken) return { path, story: head.broken, researchChanged: rewritten || !base?.broken }
  return base?.story && rewritten ? { path, story: LOST_ID, researchChanged: true } : undefined
}
