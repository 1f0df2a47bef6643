import { createClaude } from '../../claude/client.js'
import { resolveRunConfig } from '../../gate/settings.js'
import { listingSections } from '../../render/text/listings.js'
import { page } from '../../render/text/screen.js'
import { validateResearch } from '../../research/validate.js'
import { interruptible } from '../interrupt.js'
import type { CommandResult, Invocation } from '../invocation.js'
import { folderOfOperands } from '../places.js'
import { jsonOf } from '../report-outcome.js'
import { inert, screenOf } from '../terminal.js'

export async function run({ given, operands: paths, format }: Invocation): Promise<CommandResult> {
  const { settings, root, folder } = await resolveRunConfig(given)
  const cwd = folderOfOperands(given, paths)
  const claude = createClaude(settings)
  const check = await interruptible((signal) =>
    validateResearch({ paths, cwd, root, folder, settings, claude, signal }),
  )
  const screen = screenOf(process.stdout)
  const text = (): string =>
    inert(page([[`Research: ${check.status}`], ...listingSections({ checks: { research: check } }, screen)]))
  return { code: check.status === 'fail' ? 1 : 0, stdout: format === 'json' ? jsonOf(check) : text() }
}
