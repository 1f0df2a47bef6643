// What a file is for, judged by its path.

import { sum } from '../types/lists.js'
import { extensionOf, folderOf, nameOf } from '../types/paths.js'

const TEST_FOLDER =
  /^(?:tests?|specs?|__(?:tests?|mocks|fixtures|snapshots)__|e2e|cypress|fixtures?|mocks|benches|testing|playwright|(?:test(?:ing)?|e2e)[-_]?(?:data|utils?|suite|helpers?|support|fixtures|resources|env\w*|setup|infra\w*|servers?|containers?|certs?|apps?|projects?|configs?))$|[-_.](?:tests?|e2e)$/i
const SUFFIXED_TEST_FOLDER = /[a-z]Tests$|^(?:android|integration|functional|common|jvm|unit)Test$/
const TEST_NAME =
  /[._](?:test|spec|e2e|cy|e2e-spec)\.\w+$|-test\.\w+$|^test_|^(?:tests?|conftest)\.(?:py|rs|[cm]?[jt]s)$|_tests\.(?:py|rs)$|(?:Tests?|[a-z]IT)\.(?:java|kt|cs|swift|php)$/
const SAMPLE_FOLDER =
  /^_?(?:examples?|samples|demos|(?:api-)?docs?|documentation)$|\w-(?:demos?|examples?|samples)$|^examples?[-_]/i
const SAMPLE_NAME =
  /\.(?:md|mdx|mkd|markdown|rst|adoc|rdoc)$|(?:^|\/)README(?:\.txt)?$|[._-](?:example|sample)(?:\.\w+)?$|\.stories\.\w+$|env\.(?:template|dist)$/i
const ENVIRONMENT_FOR_TESTS =
  /(?:^|[._-])(?:test(?:ing|s)?|e2e|ci)\.(?:env|ya?ml|properties|json|toml|ini)$(?<!^ci\.ya?ml|gitlab-ci\.yml)|^\.env\.(?:test|e2e|ci\b)|^(?:(?:phpunit|behat|codeception|pytest|tox)\.|(?:jest|vitest|playwright|cypress|karma)\.conf)/i
/** Under these a folder is a package or a route, whatever it is called: `com/example`, `pages/docs`. */
const APPLICATION_FOLDER = /^(?:src|app|lib|pages|routes|controllers|api|internal|pkg|com|org|net|io)$/
const SERVED =
  /(?:^|\/)(?:src\/main|pages\/api|app\/(?:api|controllers|views|Http))\/(?!.*(?:__tests__|\.(?:test|spec)\.))/

export function isTest(path: string): boolean {
  const served = SERVED.exec(path)
  const folders = (served ? path.slice(0, served.index) : folderOf(path)).split('/')
  if (folders.some((folder) => TEST_FOLDER.test(folder) || SUFFIXED_TEST_FOLDER.test(folder))) return true
  return !served && TEST_NAME.test(nameOf(path))
}

export const isTestByName = (path: string): boolean => TEST_NAME.test(nameOf(path)) && isTest(path)

/** A test, an example or documentation: not part of what is deployed. */
export function isSample(path: string): boolean {
  if (isTest(path) || SAMPLE_NAME.test(path) || ENVIRONMENT_FOR_TESTS.test(nameOf(path))) return true
  const telling = folderOf(path)
    .split('/')
    .find((folder) => SAMPLE_FOLDER.test(folder) || APPLICATION_FOLDER.test(folder))
  return telling !== undefined && SAMPLE_FOLDER.test(telling)
}

export const isTranslation = (path: string): boolean =>
  /(?:^|\/)(?:locales?|lang(?:uage)?s?|i18n|l10n|locali[sz]ation|translations)\/.*\.(?:ya?ml|json|php|inc|po|properties|xlf|xml)$|(?:^|\/)messages[\w-]*\.properties$/i.test(
    path,
  )

/** The part of a path that says what a file is for: its name, and its folders up to the application's own. */
function tellingPart(path: string): string {
  const folders = folderOf(path).split('/')
  const end = folders.findIndex((folder) => APPLICATION_FOLDER.test(folder))
  return [...(end < 0 ? folders : folders.slice(0, end)), nameOf(path)].join('/')
}

const FOR_SHOW =
  /(?:^|[/._-])(?:demos?|samples?|examples?|tutorials?|cypress|dredd|devcontainer)[/._-]|(?:^|\/)(?:\.ci|demo(?!cra|gra|n)\w+)\/|(?:^|\/)(?:test|mock)s?[-_]|compose[.-](?:dev\w*|local|ci)\b|\.(?:dist|template)(?:\.\w+)?$/i
const SEED_DATA = /(?:^|\/)(?:db|database|prisma)\/(?:seed(?:er)?s?|factories)[/.]/i
const FOR_DEVELOPMENT =
  /(?:^|[/._-])(?:dev|devel|develop|development|(?<!env\.)local|ci|tests?|testing|e2e)[/._-]|^\.(?:github|circleci|travis|ddev|lando|gitpod|vscode)\b|(?:^|\/)(?:docker-)?compose(?!.*prod)[\w.-]*\.ya?ml$/i

/** A demo, seed data or throwaway services, by a word in the path. That is enough to doubt a secret, but not a flaw. */
export const isForShow = (path: string): boolean => FOR_SHOW.test(tellingPart(path)) || SEED_DATA.test(path)

/** The settings of a developer's machine or of CI. */
export const isForDevelopment = (path: string): boolean => FOR_DEVELOPMENT.test(tellingPart(path))

const TOOLING =
  /(?:^|\/)(?:scripts?|tools?|tasks|bench\w*|\.\w+)\/|(?:\.conf(?:ig)?|[sS]etup\w*|(?:[gG]ulp|Grunt|nox|fab|mage)file)\.\w+$|\.rake$/

/** It runs or builds the project. */
export const isTooling = (path: string): boolean => TOOLING.test(tellingPart(path))

export const isLockfile = (path: string): boolean =>
  /\.(?:lock|lockfile|sum)$|[-.]lock\.(?:json|ya?ml|hcl)$|(?:^|\/)(?:npm-shrinkwrap\.json|Package\.resolved)$/.test(
    path,
  )

const SHELLS = 'sh bash zsh ps1 bat cmd'.split(' ')
const PROGRAMS =
  `js jsx mjs cjs ts tsx mts cts vue svelte astro py pyw go rs rb rake java jsp php phtml cs cshtml razor vb
  fs kt kts swift scala groovy c h cc cpp cxx hpp m mm dart ex exs erl hs clj lua pl pm r jl zig nim ml sol`.split(
    /\s+/,
  )

/** Written in a programming language. */
export const isSource = (path: string): boolean => isShell(path) || PROGRAMS.includes(extensionOf(path).slice(1))

export const isShell = (path: string): boolean => SHELLS.includes(extensionOf(path).slice(1))

const MINIFIED_LINE_LENGTH = 500

export function isMinified(path: string, text: string): boolean {
  if (!/\.[cm]?js$/.test(path)) return false
  const inLongLines = sum(text.split('\n').map(({ length }) => (length > MINIFIED_LINE_LENGTH ? length : 0)))
  return inLongLines > text.length / 2
}

const THIRD_PARTY_FOLDER =
  /(?:^|\/)(?:vendors?|third[-_]?party|3rdparty|node_modules|bower_components|site-packages|\.yarn)\//i
const SERVED_AS_IS = /(?:^|\/)(?:static|public|assets|dist|www|webapp)\/.*\.[cm]?js$/
const RELEASE_BANNER = /^\s*\/[*/][\s\S]{0,600}?(?:\bv?\d+\.\d+\.\d+|@version\b)/
const LICENCE = /licen[sc]e|copyright|\(c\)|©/i

export const isVendored = (path: string): boolean => THIRD_PARTY_FOLDER.test(path)

/** A copy of another project's release: in a folder for those, minified, or a script under a version and a licence. */
export function isThirdParty(path: string, text: string): boolean {
  if (isVendored(path) || isMinified(path, text)) return true
  const start = text.slice(0, 1000)
  return (
    SERVED_AS_IS.test(path) &&
    (/[-@/]v?\d+\.\d+\.\d+/.test(path) || (RELEASE_BANNER.test(start) && LICENCE.test(start)))
  )
}
