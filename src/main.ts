// The bundle's entry. Each front door loads only its own code.

export async function cli(): Promise<void> {
  const args = process.argv.slice(2)
  // After most of an agent's turns the hook has nothing to check, and need not load the settings to know it.
  const isHook = args[0] === 'hook' && !args.some((word) => /^(-h|--help)$/.test(word))
  return isHook ? (await import('./cli/hook/main.js')).main(args) : (await import('./cli/main.js')).main()
}

export const action = async (): Promise<void> => (await import('./action/main.js')).main()

export const flowWorker = async (): Promise<void> => (await import('./scanner/flow/worker.js')).serve()
