// The bundle's entry. Each front door loads only its own code.

export const cli = async (): Promise<void> => (await import('./cli/main.js')).main()

export const action = async (): Promise<void> => (await import('./action/main.js')).main()

export const flowWorker = async (): Promise<void> => (await import('./scanner/flow/worker.js')).serve()
