import * as z from 'zod'
import { type Api, explain, statusOf } from '../api.js'

/** Why this person may not waive; undefined when they may. Where the author is not known, only admins may. */
export async function whyMayNotWaive(api: Api, login: string, author: string | undefined): Promise<string | undefined> {
  try {
    const { permission } = await api.call(
      'GET /repos/{owner}/{repo}/collaborators/{username}/permission',
      { username: login },
      z.object({ permission: z.string() }),
    )
    if (permission === 'admin') return undefined
    if (permission !== 'write' && permission !== 'maintain') return 'that takes write access'
    if (author === undefined) return "the pull request's author is not known"
    return login.toLowerCase() === author.toLowerCase()
      ? "the pull request's author must be an admin for that"
      : undefined
  } catch (error) {
    return statusOf(error) === 404
      ? 'that takes write access'
      : `their access is not known, as ${explain(error, 'metadata: read')}`
  }
}
