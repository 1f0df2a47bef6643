/**
 * Makes V8 collect garbage sooner. Left alone, the heap grows to four times what is in use, which took the benchmark of
 * 6,000 changed files from under 300 MB to 390 MB.
 */
export async function collectSooner(): Promise<void> {
  const { setFlagsFromString } = await import('node:v8')
  setFlagsFromString('--heap-growing-percent=20')
  // The young generation stops growing too: Node 24 lets it reach 128 MB.
  setFlagsFromString('--semi-space-growth-factor=1')
}
