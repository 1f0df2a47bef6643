import type { Language } from '../language.js'
import { jvmLanguage } from './jvm.js'

export const java: Language = {
  ...jvmLanguage((holds) => holds('.java') || !holds('.kt')),
  name: 'java',
  extensions: ['.java'],
  summary: {
    markers: '`pom.xml`, `build.gradle(.kts)`; modules and subprojects link them',
    formatter: 'spotless, where the build declares it',
    linter: 'checkstyle, where the build declares it',
    build: '`mvn test-compile` or `gradle testClasses`, through the wrapper if there is one',
    tests: '`mvn test` or `gradle test`',
    untested: "Maven's and Gradle's wrappers, and the tasks for Android",
  },
}
