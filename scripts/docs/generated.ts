import { actionYml } from './action-yml.js'
import { rulesPage } from './rules.js'
import { configSchema, reportSchema, requestSchema } from './schemas.js'
import { settingsPage } from './settings.js'
import { toolsPage } from './tools.js'

/** Each generated file, and what makes its text. */
export const GENERATED: Record<string, () => string | Promise<string>> = {
  'action.yml': actionYml,
  'docs/rules.md': rulesPage,
  'docs/settings.md': settingsPage,
  'docs/tools.md': toolsPage,
  'schemas/config.schema.json': configSchema,
  'schemas/report.schema.json': reportSchema,
  'schemas/request.schema.json': requestSchema,
}
