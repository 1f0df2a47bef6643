import * as z from 'zod'
import { CompletionReport } from './completion.js'

export const Claim = z.object({
  agent: z.string(),
  claim: z.string().describe('Carries the path or figure claimed.'),
  verdict: z.enum(['confirmed', 'contradicted', 'unverified']),
  detail: z.string().describe('What vetgate saw.'),
})
export type Claim = z.infer<typeof Claim>

export const ClaimsCheck = z.object({
  status: z.enum(['pass', 'fail', 'skipped']),
  reason: z.string().optional(),
  claims: z.array(Claim),
  reports: z.array(CompletionReport).optional().describe('The completion reports, as they were read.'),
})
export type ClaimsCheck = z.infer<typeof ClaimsCheck>
