/** Quick in CI; set FUZZ_RUNS for a longer pass. */
export const seeded = (runs = 100) => ({ seed: 20_261_225, numRuns: Number(process.env.FUZZ_RUNS ?? runs) })
