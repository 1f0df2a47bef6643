import type { Language } from '../language.js'
import { jvmLanguage } from './jvm.js'

export const java: Language = {
  ...jvmLanguage((holds) => holds('.java') || !holds('.kt')),
  name: 'java',
  summary: { markers: '`pom.xml`, `build.gradle(.kts)`; modules and subprojects link them' },
}
