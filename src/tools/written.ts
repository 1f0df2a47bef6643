import type { TaskDraft } from './tool.js'

/** Whether the draft is a command that somebody wrote, with a folder and arguments, and not only the choice of a tool. */
export const isWritten = ({ declaredBy: { source } }: TaskDraft): boolean =>
  source !== 'project' && source !== 'default'
