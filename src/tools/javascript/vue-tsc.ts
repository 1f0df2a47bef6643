import { startedAs } from './support/javascript-tool.js'
import { tsc } from './tsc.js'

/** It takes the compiler's arguments and prints as the compiler does, but also reads `.vue` files. */
export const vueTsc: typeof tsc = {
  ...tsc,
  id: 'vue-tsc',
  program: ['vue-tsc'],
  install: 'npm install --save-dev vue-tsc',
  packages: ['vue-tsc'],
  chosenBy: (context) => (context.dependsOn('vue-tsc') ? tsc.chosenBy?.(context) : undefined),
  recognize: startedAs('vue-tsc'),
}
