import type { Language } from '../language.js'
import { jvmLanguage } from './jvm.js'

export const kotlin: Language = {
  ...jvmLanguage((holds) => holds('.kt')),
  name: 'kotlin',
  summary: { markers: 'a Gradle or Maven build that holds `.kt` files and no `.java` file' },
}
