import { expect, test } from 'vitest'
import { isSample, isSource } from '../../src/scanner/file-roles.js'

test.each(
  `test/a.js src/__tests__/a.ts a.spec.tsx a_test.go src/test_keys.rs app/test_views.py shop/tests.py spec/a_spec.rb src/test/java/A.java
  Shop.Tests/A.cs ShopTests/A.swift pkg/testdata/a.json docs/conf.py packages/a/examples/src/a.js README.md
  test_project/settings.py plugins/README site/a.mkd phpunit.xml.dist jest.config.js config.example.yml .env.template app/api/users/route.test.ts examples/shop/src/main/java/A.java`.split(
    /\s+/,
  ),
)('%s is not deployed', (path) => expect(isSample(path)).toBe(true))

test.each(
  `src/latest.js contest/a.py src/main/java/com/example/A.java src/main/java/a/test/LoadTest.java app/docs/route.ts
  pages/api/test/a.ts src/attestation.go api/latest/a.go cmd/backtest/a.go openapi-spec.js .env config/production.yml src/routes/examples/a.ts`.split(
    /\s+/,
  ),
)('%s is deployed', (path) => expect(isSample(path)).toBe(false))

test('only programming languages are source', () => {
  expect(['a.php', 'a.KT', 'a.sh', 'a.md', 'a.json', 'a.css'].filter(isSource)).toEqual(['a.php', 'a.KT', 'a.sh'])
})
