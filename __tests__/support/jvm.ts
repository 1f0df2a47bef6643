// Sources for the Maven and Gradle tests.
import { lines } from './repo.js'

export const sums = (sum = 'a + b') =>
  lines(
    'package shop;',
    '',
    'public class Sums {',
    '  public static int add(int a, int b) {',
    `    return ${sum};`,
    '  }',
    '}',
  )

/** A JUnit 4 class in `shop`, with one method for each body from line 5 on. */
export const testClass = (name: string, ...bodies: string[]) =>
  lines(
    ...['package shop;', 'import static org.junit.Assert.*;', '', `public class ${name} {`],
    ...bodies.map((body, index) => `  @org.junit.Test public void t${index}() { ${body}; }`),
    '}',
  )
