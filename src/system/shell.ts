const SAFE = /^[\w@%+=:,./-]+$/

/** One word for the platform's shell, whatever it holds. */
export function quote(word: string, platform: NodeJS.Platform = process.platform): string {
  if (platform !== 'win32') return SAFE.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`
  // cmd.exe expands %NAME% even inside quotes, so each % steps outside them.
  return /^[\w@+:./\\-]+$/.test(word) ? word : `"${word.replaceAll('"', '""').replaceAll('%', '"^%"')}"`
}

/** Linux takes 128 kB in one argument, which is what a shell line is. cmd.exe takes 8,191 characters in all. */
const maxArgumentBytes = (platform: NodeJS.Platform): number => (platform === 'win32' ? 6000 : 100_000)

/** The files, split so that each part fits on a command line `copies` times. */
export function batches(
  files: readonly string[],
  copies = 1,
  platform: NodeJS.Platform = process.platform,
): string[][] {
  const parts: string[][] = []
  let room = 0
  for (const file of files) {
    const bytes = (Buffer.byteLength(quote(file, platform)) + 1) * copies
    if (bytes > room) {
      parts.push([])
      room = maxArgumentBytes(platform)
    }
    parts.at(-1)?.push(file)
    room -= bytes
  }
  return parts
}
