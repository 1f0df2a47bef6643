import { expect, test } from 'vitest'
import { withoutLaunchers } from '../../../src/discover/commands/launchers.js'
import { publishes, roleOf } from '../../../src/discover/commands/roles.js'

test.each([
  ['uv run --locked --group dev python -X dev -m pytest -x', 'pytest -x', false],
  ['poetry run coverage run --branch -m pytest', 'pytest', false],
  ['npx --yes -p typescript tsc -b', 'tsc -b', true],
  ['uvx ruff@0.9 check', 'ruff check', true],
  ['go run honnef.co/go/tools/cmd/staticcheck@latest ./...', 'staticcheck ./...', true],
  ['php -d memory_limit=1G ./vendor/bin/phpunit', 'phpunit', false],
  ['go run ./cmd/check', 'go run ./cmd/check', false],
])('%s starts %s', (typed, words, fetches) => {
  expect(withoutLaunchers(typed.split(' '))).toEqual({ words: words.split(' '), fetches })
})

test.each([
  ['npm ci', 'install'],
  ['pip install -e . -r dev.txt', 'install'],
  ['pip install twine', 'machine'],
  ['npm i -fg corepack', 'machine'],
  ['pnpm add typescript@5', 'variant'],
  ['docker compose up -d', 'machine'],
  ['bin/rails db:prepare', 'machine'],
  ['python manage.py migrate', 'machine'],
  ['git clean -fdx', 'machine'],
  ['python manage.py makemigrations --check', 'check'],
  ['git diff --exit-code dist', 'diff'],
  ['go mod tidy -diff', 'check'],
  ['cargo update --workspace --locked', 'check'],
  ['rake spec:preparedb', 'machine'],
  ['yarn playwright install', 'machine'],
  ['bundle add rake', 'variant'],
  ['exit 0', 'idle'],
  ['c8 report --check-coverage', 'report'],
  ['git ls-files', 'filter'],
  ['gem install ./shop-1.gem', 'variant'],
])('%s is %s', (line, role) => {
  expect(roleOf(line.split(' '))).toBe(role)
})

test('what sends something out is told from what only looks so', () => {
  const sends = [
    'pnpm -r publish',
    'docker image push a',
    './gradlew :a:publishPlugins',
    'mvn -B deploy',
    'make deploy-docs',
    'sh scripts/release.sh',
    'terraform apply',
  ]
  const stays = [
    'cargo publish --dry-run',
    'lsb_release -cs',
    'cargo build --release',
    'target/release/tool',
    './gradlew publishToMavenLocal',
    'make test-release',
  ]
  expect([...sends, ...stays].filter((line) => publishes(line.split(' ')))).toEqual(sends)
})
