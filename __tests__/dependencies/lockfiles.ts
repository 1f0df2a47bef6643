// For each format, files that lock `web` 1.0.0, which brings in `core` 2.0.0, and `probe` 3.0.0 for development.
// The first file of each is the one that is read.
import { lines } from '../support/repo.js'
import { npmLock } from './changes.js'

const packageJson = { 'package.json': '{"dependencies": {"web": "^1"}, "devDependencies": {"probe": "^3"}}' }
const pyproject = {
  'pyproject.toml': lines('[project]', 'dependencies = ["Web[x]>=1"]', '[dependency-groups]', 'dev = ["probe"]'),
}
const table = (name: string, version: string, ...more: string[]) =>
  lines('[[package]]', `name = "${name}"`, `version = "${version}"`, ...more)
const PYPI = 'source = { registry = "https://pypi.org/simple" }'
const CRATES = 'source = "registry+https://github.com/rust-lang/crates.io-index"'
const FILES = 'files = [{file = "core.whl", hash = "sha256:SUM"}]'
const packagist = (name: string, version: string, more = {}) => ({
  name: `a/${name}`,
  version,
  'notification-url': 'https://packagist.org/downloads/',
  ...more,
})
const oldPnpm = (version: string, at: string) =>
  lines(
    `lockfileVersion: ${version}`,
    'dependencies: {web: 1.0.0}',
    'devDependencies: {probe: 3.0.0}',
    'packages:',
    `  /core${at}2.0.0: {resolution: {integrity: sha512-SUM}}`,
    `  /probe${at}3.0.0: {}`,
    `  /web${at}1.0.0: {dependencies: {core: 2.0.0}}`,
  )

export const LOCKFILES: Record<string, Record<string, string>> = {
  npm: npmLock({
    web: { version: '1.0.0', dependencies: { core: '2' } },
    core: { version: '2.0.0', indirect: true, integrity: 'sha512-SUM' },
    probe: { version: '3.0.0', dev: true },
  }),
  'npm 1': {
    'package-lock.json': JSON.stringify(
      {
        lockfileVersion: 1,
        dependencies: {
          web: {
            version: '1.0.0',
            requires: { core: '2' },
            dependencies: { core: { version: '2.0.0', integrity: 'sha512-SUM' } },
          },
          probe: { version: '3.0.0', dev: true },
        },
      },
      null,
      2,
    ),
    ...packageJson,
  },
  'pnpm 5': { 'pnpm-lock.yaml': oldPnpm('5.4', '/') },
  'pnpm 6': { 'pnpm-lock.yaml': oldPnpm("'6.0'", '@') },
  'pnpm 9': {
    'pnpm-lock.yaml': lines(
      "lockfileVersion: '9.0'",
      'importers:',
      '  .:',
      '    dependencies: {web: {version: 1.0.0(core@2.0.0)}, own: {version: link:own}}',
      '    devDependencies: {alias: {version: probe@3.0.0}}',
      'packages:',
      '  core@2.0.0: {resolution: {integrity: sha512-SUM}}',
      '  probe@3.0.0: {}',
      '  web@1.0.0: {}',
      'snapshots:',
      '  core@2.0.0: {}',
      '  probe@3.0.0: {}',
      '  web@1.0.0(core@2.0.0): {dependencies: {core: 2.0.0}}',
    ),
  },
  'Yarn 1': {
    'yarn.lock': lines(
      '# yarn lockfile v1',
      'core@^2, core@~2:',
      '  version "2.0.0"',
      '  resolved "https://registry.yarnpkg.com/core/-/core-2.0.0.tgz"',
      '  integrity sha512-SUM',
      'probe@^3:',
      '  version "3.0.0"',
      'web@^1:',
      '  version "1.0.0"',
      '  dependencies:',
      '    core "~2"',
    ),
    ...packageJson,
  },
  'Yarn 4': {
    'yarn.lock': lines(
      '__metadata: {version: 8, cacheKey: 10c0}',
      '"core@npm:^2, core@npm:~2": {version: 2.0.0, resolution: "core@npm:2.0.0", checksum: 10c0/SUM}',
      '"probe@npm:^3": {version: 3.0.0, resolution: "probe@npm:3.0.0"}',
      '"shop@workspace:.": {version: 0.0.0-use.local, resolution: "shop@workspace:."}',
      '"web@npm:^1": {version: 1.0.0, resolution: "web@npm:1.0.0", dependencies: {core: "npm:~2"}}',
    ),
    ...packageJson,
  },
  Bun: {
    'bun.lock': lines(
      `{"lockfileVersion": 1, "workspaces": {"": ${packageJson['package.json']}}, "packages": {`,
      '"web": ["web@1.0.0", "", {"dependencies": {"core": "2"}}, ""],',
      '"web/core": ["core@2.0.0", "", {}, "sha512-SUM"],',
      '"probe": ["probe@3.0.0", "", {}, ""],',
      '}}',
    ),
  },
  uv: {
    'uv.lock':
      lines('version = 1') +
      table('core', '2.0.0', PYPI, 'wheels = [{ url = "https://x/core.whl", hash = "sha256:SUM" }]') +
      table('probe', '3.0.0', PYPI) +
      table('web', '1.0.0', PYPI, 'dependencies = [{ name = "core" }]') +
      table('shop', '1', 'source = { virtual = "." }', 'dependencies = [{ name = "web" }]') +
      lines('[package.dev-dependencies]', 'dev = [{ name = "probe" }]'),
  },
  Poetry: {
    'poetry.lock':
      table('core', '2.0.0', FILES) +
      table('probe', '3.0.0') +
      table('web', '1.0.0', '[package.dependencies]', 'Core = "*"') +
      lines('[metadata]', 'lock-version = "2.1"'),
    ...pyproject,
  },
  PDM: {
    'pdm.lock':
      lines('[metadata]', 'lock_version = "4.5.0"') +
      table('core', '2.0.0', FILES) +
      table('probe', '3.0.0') +
      table('web', '1.0.0', 'dependencies = ["core>=2; os_name == \'posix\'"]'),
    ...pyproject,
  },
  Cargo: {
    'Cargo.lock':
      lines('version = 4') +
      table('core', '2.0.0', CRATES, 'checksum = "SUM"') +
      table('probe', '3.0.0', CRATES) +
      table('shop', '1.0.0', 'dependencies = ["probe", "web 1.0.0"]') +
      table('web', '1.0.0', CRATES, 'dependencies = ["core"]'),
    'Cargo.toml': lines('[dependencies]', 'web = "1"', '[dev-dependencies]', 'probe = "3"'),
  },
  Bundler: {
    'Gemfile.lock': lines(
      'GEM',
      '  remote: https://rubygems.org/',
      '  specs:',
      '    core (2.0.0-x86_64-linux)',
      '    probe (3.0.0)',
      '    web (1.0.0)',
      '      core (~> 2)',
      '',
      'DEPENDENCIES',
      '  probe',
      '  web (~> 1)',
      '',
      'CHECKSUMS',
      '  core (2.0.0-x86_64-linux) sha256=SUM',
    ),
    Gemfile: lines('group :development, :test do', "  gem 'probe'", 'end', "gem 'web', '~> 1'"),
  },
  Composer: {
    'composer.lock': JSON.stringify(
      {
        packages: [
          packagist('core', 'v2.0.0', { source: { url: 'x', reference: 'SUM' } }),
          packagist('web', '1.0.0', { require: { php: '8', 'a/core': '2' } }),
        ],
        'packages-dev': [packagist('probe', '3.0.0')],
      },
      null,
      2,
    ),
    'composer.json': '{"require": {"a/web": "^1"}, "require-dev": {"a/probe": "^3"}}',
  },
}
