// What a command is for, by its words alone. One that is in no list is taken for a check.

/**
 * `publish`: it sends something out. `variant`: the commands after it work on other dependencies or files than the
 * project's. `machine`: it changes the machine, a database or git. `install`: vetgate's own install does the same.
 * `files`: it copies or deletes some. `setup`: it makes what checks need. `diff`: it fails when a file has changed. `report`: it reads the coverage of an
 * earlier command and may fail on it. `filter`: a check alone, but mere plumbing beside another program.
 */
export type Role =
  | 'publish'
  | 'variant'
  | 'machine'
  | 'files'
  | 'install'
  | 'setup'
  | 'hooks'
  | 'diff'
  | 'report'
  | 'filter'
  | 'idle'
  | 'check'

const any = (...patterns: string[]): RegExp => new RegExp(`^(?:${patterns.join('|')})(?= |$)`)
const PIP_INSTALL = '(uv )?pip[\\d.]* install'
const NODE = '(npm|pnpm|yarn|bun)'
/** A word that is the name, or a part of the name, of a script or a target. */
const named = (names: string): string =>
  `(((ba)?sh|make|just|task|rake|node|python[\\d.]*|composer( run(-script)?)?|${NODE}( run)?) (-\\S+ )*)?(\\S*[/:._-])?(${names})([:._-][^\\s/]*)?`

const PUBLISH = any(
  `(?!.*--dry-run)(${NODE}|cargo|poetry|uv|flit|hatch|pdm|jsr|deno|lerna|changeset|vsce|pkg-pr-new) (\\S+ )*?(publish|deploy)`,
  '(twine upload|gem push|(docker|podman|helm|git|nuget|dotnet nuget) (\\S+ )*?(push|login)|gh|aws|gcloud|az|kubectl|scp|rsync|ssh|sftp)',
  '(semantic-release|release-it|vercel|netlify|flyctl|heroku|surge|gh-pages|chromatic|goreleaser release|mkdocs gh-deploy|mike deploy)',
  '(terraform|tofu|pulumi|helm|serverless|sls|cdk|firebase|wrangler|fly|ansible-playbook) (\\S+ )*?(apply|destroy|up|upgrade|deploy|publish)',
  '\\S*(mvnw?|gradlew?) (\\S+ )*?(\\S*:)?(deploy|publish(?!\\w*ToMavenLocal)\\w*|release:\\S+|sonar\\S*)',
  'curl (?!.*(localhost|127\\.0\\.0\\.1)).*(-X ?(POST|PUT|PATCH|DELETE)|--data\\S*|--upload-file|-[dFT])',
  `(?!.*(--dry-run|check|test|lint|verify|lsb_release))${named('deploy|publish|release|upload')}`,
)

const ROLES: readonly (readonly [Role, RegExp])[] = [
  [
    'idle',
    any(
      'exit 0$|cd|unset|pushd|popd|set|export|local|shift|echo|printf|true|:|pwd|ls|tree|env|printenv|which|type|date|site|uname|lsb_release|sleep|df|du|free|nproc|whoami|id|lscpu|cat|tee|head|tail',
      '\\S+( --version| -VV?| -version| version| --help)+$|(node|npm|ruby|php|go|rustc|cargo|java) -v+V?$|go (clean|env(?! -w))|(cargo|dotnet) clean|\\S*(mvnw?|gradlew?) (clean|--stop)$|rustup (show|toolchain list|default$)',
      `((uv )?pip[\\d.]*|${NODE}|bundle|composer|poetry|gem|conda) (list|ls|freeze|show|info|env|cache|config|store|set)|cargo (tree|metadata)|dotnet --\\S+`,
      'git (--no-pager )?(log|show|status|rev-parse|describe|branch|diff(?!.* --(exit-code|quiet|check)))',
      '(?!.*--fail-under)coverage (combine|xml|html|lcov|json|report|erase)|cover (-func|-html)\\S*|codecov|(php-)?coveralls|goveralls|lcov|genhtml|(?!.*--check-coverage)(nyc|c8) (report|merge)|deno (coverage|cache)',
    ),
  ],
  // These only read, though their programs can do more.
  ['filter', any('git (grep|ls-files|ls-tree|rev-list|merge-base|cat-file|check-attr|check-ignore)')],
  ['check', any('cargo (update|generate-lockfile) (.* )?--locked')],
  ['report', any('coverage report|diff-cover|(nyc|c8) (check-coverage|report)')],
  [
    'diff',
    any(
      'git (--no-pager )?diff(-index|-files)? (.* )?--(exit-code|quiet)',
      named('diff-?check|check-(diff|clean|dirty)|git-(diff|dirty)'),
    ),
  ],
  ['hooks', any('(pre[-_]commit|prek)(?!.*--hook-stage)( run|$)')],
  [
    'variant',
    any(
      `(?!.* (-[a-z]*g[a-z]* |-g$|--global|--location=global))${NODE} (add|remove|uninstall|link|up|update|upgrade|(i|install)( -\\S+)* [^-\\s]\\S*)`,
      `(uv )?pip[\\d.]* uninstall|${PIP_INSTALL} .*(<|git\\+|--pre|--resolution|\\.whl|\\.tar\\.gz)\\S*|uv \\S+ .*--resolution[= ]lowest\\S*`,
      'gem install (.* )?\\S+\\.gem|(npm|pnpm) (i|install|add) (.* )?\\S+\\.tgz|(pipx|uv tool) install (.* )?\\S+\\.(whl|tar\\.gz)',
      '(poetry|uv|pdm|cargo) (add|remove)|go mod edit|bundle (add|remove|update)|composer (require|remove|.*--prefer-lowest)|cargo (\\S+ )*(update|generate-lockfile) .*(-Z|--precise)\\S*',
      'rustup (default|override set) (?!stable)\\S+|git (checkout|switch|reset|merge|rebase|worktree|clone|apply|stash)',
    ),
  ],
  [
    'install',
    any(
      `(?!.* (-[a-z]*g[a-z]* |-g$|--global|--location=global))${NODE} (ci|i|install|clean-install|rebuild)|yarn( --\\S+)*$|uv (sync|venv)|(poetry|pdm|pipenv) (install|sync)|(venv|virtualenv)`,
      `${PIP_INSTALL}( (-[erc] \\S+|--group \\S+|-\\S+|\\.\\S*|pip|setuptools|wheel)(?= |$))+$`,
      'bundle( install|$)|composer (install|update)|go (mod download|get)|cargo fetch|dotnet restore|swift package resolve',
    ),
  ],
  [
    'machine',
    any(
      'sudo|apt(-get)?|apk|dnf|yum|brew|choco|snap|docker(-compose)?|podman|systemctl|service|sysctl|mount|kind|minikube|tmux|kill(all)?|pkill',
      '\\S*gradlew? (\\S+ )*?\\S*publish\\w*ToMavenLocal|git|curl|wget|rustup|corepack|conda|mamba|nvm|pyenv|asdf|mise|go env',
      `${PIP_INSTALL}|(pipx|uv tool|uv python|go|cargo|gem|${NODE}|dotnet tool|dotnet workload|(${NODE} )?(playwright|cypress)|pre-commit) (b?install\\S*|i|add|update|global)|composer global`,
      'psql|mysql|mongo(sh)?|redis-(cli|server)|sqlite3|createdb|dropdb|pg_\\w+|alembic (upgrade|downgrade)|prisma db|(flyway|liquibase|sqlx|diesel|goose|dbmate)',
      '(?!.*--(check|dry-run))(\\S+ )*?(\\S*[:_-])?(migrate|migration:run|seed|db:\\S+|(prepare|setup|create|reset|init)([_-]\\w+)?[_-]?(db|database)|db[_-](prepare|setup|create|reset|init))([:_-]\\S*)?',
    ),
  ],
  ['files', any('rm|mv|cp|ln|mkdir|mktemp|chmod|chown|tar|unzip|install|sha\\d*sum|sed (.* )?-i\\S*')],
  [
    'setup',
    any(
      'go generate|go mod (tidy|vendor)(?!.* -diff)|(prisma|buf|sqlc) generate|composer (bin|dump-autoload)|maturin develop|dotnet tool restore',
    ),
  ],
  [
    'filter',
    any('test|\\[\\[?|exit|false|[ef]?grep|awk|sed|sort|uniq|wc|cut|tr|jq|xargs|find|dirname|basename|read|return'),
  ],
]

const INSTALLS_BY_NAME = any(
  `(?!.*(check|test|lint|verify))${named('install|ensure|deps|dependencies|bootstrap|setup|init|clean')}`,
)
const PREPARES_BY_NAME = any(`(?!.*(check|lint|verify|diff))${named('gen|generate|codegen|prepare|fixtures?')}`)

const lineOf = (words: readonly string[]): string =>
  words
    .map((word) => word.replace(/\s/g, '_'))
    .join(' ')
    .slice(0, 2000)

export const publishes = (words: readonly string[]): boolean => PUBLISH.test(lineOf(words))

export const roleOf = (words: readonly string[]): Role => {
  const line = lineOf(words).replace(/^xargs( -\S+)* (?=[a-z])/, '')
  return ROLES.find(([, pattern]) => pattern.test(line))?.[0] ?? 'check'
}

/** For a script or a target whose commands do not tell. */
export const roleByName = (words: readonly string[]): 'machine' | 'setup' | 'check' =>
  INSTALLS_BY_NAME.test(lineOf(words)) ? 'machine' : PREPARES_BY_NAME.test(lineOf(words)) ? 'setup' : 'check'

/** Whether the shell text leaves a process running in the background. */
export const startsServer = (line: string): boolean => /[^&>|]&(?![&>])/.test(line.replace(/"[^"]*"|'[^']*'|#.*/g, ''))
