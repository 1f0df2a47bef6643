/** All that a stream holds. Throws as soon as it passes the limit. */
export async function readStream(stream: AsyncIterable<Buffer>, maxMegabytes: number): Promise<Buffer> {
  const chunks: Buffer[] = []
  let size = 0
  for await (const chunk of stream) {
    size += chunk.length
    if (size > maxMegabytes * 2 ** 20) throw new Error(`it is larger than ${maxMegabytes} MB`)
    chunks.push(chunk)
  }
  return Buffer.concat(chunks)
}
