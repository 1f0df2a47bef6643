import * as z from 'zod'

export const ProofCheck = z.object({
  status: z.enum(['pass', 'fail', 'skipped']),
  reason: z.string().optional().describe('What could not be run on the other side.'),
  incomplete: z.literal(true).optional().describe('`min_coverage` could not be checked.'),
  stopped: z.literal(true).optional(),
  tests: z
    .array(z.object({ name: z.string(), path: z.string(), result: z.enum(['proves', 'passes-without', 'unknown']) }))
    .describe('The new and edited tests. One that `proves` fails without the change.'),
  coverage: z.object({ covered: z.int(), total: z.int() }).optional().describe('Of the changed lines that can run.'),
  execution_time_ms: z.int().min(0).optional(),
})
export type ProofCheck = z.infer<typeof ProofCheck>
