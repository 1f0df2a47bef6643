// A story at the head of a change, beside what it was on the base.
import type { Change, Snapshot } from '../model/change.js'
import type { Broken } from './front-matter.js'
import { researchBeside } from './layout.js'
import { readBody, readStory, type Story } from './story.js'

export interface TouchedStory {
  path: string
  id?: string
  researchChanged: boolean
  story: Story | Broken
}

interface Version {
  path: string
  text: string
}

async function read(
  snapshot: Snapshot,
  { path, text }: Version,
): Promise<{ story?: Story; broken?: Broken; key: string }> {
  const beside = researchBeside(path)
  const sibling = beside === undefined ? undefined : await snapshot.read(beside)
  const story = readStory(text, sibling)
  if (story && 'id' in story) return { story, key: story.research.key }
  return { broken: story, key: readBody(text, sibling).research.key }
}

const UNMADE: Broken = { line: 1, problem: 'the research changed, and the front matter lost its id or title' }

/** Undefined when it is no story. */
export async function compareStory(change: Change, version: Version, old?: Version): Promise<TouchedStory | undefined> {
  const { path } = version
  const head = await read(change.head, version)
  const base = old && change.base && (await read(change.base, old))
  const rewritten = head.key !== base?.key
  if (head.story) {
    const wasResearched = base?.broken !== undefined || base?.story?.researched === true
    const { story } = head
    return { path, id: story.id, story, researchChanged: story.researched && (rewritten || !wasResearched) }
  }
  // Front matter that was broken before the change is not the change's fault, until it touches the research.
  if (head.broken) return { path, story: head.broken, researchChanged: rewritten || !base?.broken }
  return base?.story && rewritten ? { path, story: UNMADE, researchChanged: true } : undefined
}
