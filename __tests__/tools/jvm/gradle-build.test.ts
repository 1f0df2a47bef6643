import { expect, test } from 'vitest'
import { gradleBuild } from '../../../src/tools/jvm/gradle-build.js'
import { lines } from '../../support/repo.js'
import { callWith, placesIn } from '../../support/tool-output.js'

test("Gradle: javac's error, which it prints twice, and Kotlin's URL", () => {
  const output = lines(
    '/a/A.java:3: error: oops',
    'e: file:///a/b%20c/K.kt:1:14 Type mismatch.',
    '  /a/A.java:3: error: oops',
  )
  expect(placesIn(gradleBuild, callWith({ tasks: [] }), '', output)).toEqual(['/a/A.java:3', '/a/b c/K.kt:1'])
})
