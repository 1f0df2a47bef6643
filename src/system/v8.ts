// V8's defaults suit a server with spare cores and memory. Long analyses change two of its heuristics.

async function setFlag(flag: string): Promise<void> {
  const { setFlagsFromString } = await import('node:v8')
  setFlagsFromString(flag)
}

/** Inlining a recursive interpreter into itself keeps the compiler on the cores that workers need. */
export const inlineLess = (): Promise<void> => setFlag('--max-inlined-bytecode-size-cumulative=50')

/** Left alone, the heap grows to four times what is in use before it is collected. */
export const collectSooner = (): Promise<void> => setFlag('--heap-growing-percent=20')
