/** Something the user gave cannot be used. Shown as its messages alone, with no stack trace, and exit status 2. */
export class InputError extends Error {
  readonly problems: readonly string[]

  constructor(problems: string | readonly string[]) {
    const all = typeof problems === 'string' ? [problems] : problems
    super(all.join('\n'))
    this.name = 'InputError'
    this.problems = all
  }
}

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error))
