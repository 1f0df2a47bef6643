import { InputError, messageOf } from '../types/input-error.js'
import { namedStories } from './story/named-stories.js'
import { keysAfterUnblock, RESET_ATTEMPTS, stateOf } from './story/state.js'
import { brokenAt } from './story/story.js'
import { openStory, type StoryFile, withLock } from './story/story-file.js'

function unblock(target: StoryFile): string {
  const open = openStory(target)
  if (!open) throw new Error(`${target.path} is not a story: its front matter has no id and title.`)
  const { story, update } = open
  const state = stateOf(story)
  if ('problem' in state) throw new Error(brokenAt(target.path, state))
  const { status } = story.frontMatter.values
  if (state.blocked) {
    const changes = keysAfterUnblock(story)
    update({ ...RESET_ATTEMPTS, ...changes })
    return `Unblocked ${story.id}: its status is ${{ status, ...changes }.status ?? 'unset'}, and its count is 0.`
  }
  if (state.attempts > 0 || state.history.length > 0) update(RESET_ATTEMPTS)
  return `${story.id} is not blocked by its research, so its status stays ${status ?? 'unset'}. Its count is 0.`
}

/** Sets the count to 0, forgets the scores and restores the earlier status. Resolves to what to tell the user. */
export async function unblockStory(path: string): Promise<string> {
  const [target, ...more] = namedStories([path], process.cwd(), process.cwd())
  if (!target || more.length > 0) throw new InputError(`${path} holds several stories. Name one.`)
  return withLock(target, () => unblock(target)).catch((error) => {
    throw new InputError(messageOf(error))
  })
}
