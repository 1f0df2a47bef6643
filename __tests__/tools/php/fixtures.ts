import { json } from '../../support/choices.js'
import { lines } from '../../support/repo.js'

export const base = { 'composer.json': json({ 'require-dev': { 'phpunit/phpunit': '*' } }) }
export const suite = (...bodies: string[]) =>
  lines(
    '<?php namespace Shop; class SumsTest extends \\PHPUnit\\Framework\\TestCase {',
    ...bodies.map((body, at) => `function test${at}() { ${body}; }`),
    '}',
  )
