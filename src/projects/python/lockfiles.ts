// The package managers that install from a lockfile of their own.
import { programOnPath } from '../../system/programs.js'
import { within } from '../../types/paths.js'
import type { InstallStep } from '../../types/task.js'
import { listOf, stringsIn, tableOf, valueAt } from '../documents.js'
import type { Tree } from '../language.js'
import { packageName, pyproject, tomlAt } from './declarations.js'
import { creation } from './virtual-environment.js'

/** What to install, into the environment at the absolute path `target`. */
export interface Wanted {
  target: string
  extras: string[]
  groups: string[]
  /** The project's own package, if it has native code, which must be compiled again. */
  rebuilt: string[]
}

export interface Manager {
  program: string
  advice: string
  commands(wanted: Wanted): string[][]
  env(target: string): Record<string, string>
  /** Fails with this pattern when the lockfile does not match the manifest, and writes nothing. */
  check: string[]
  mismatch: string
}

const each = (flag: string, names: readonly string[]): string[] => names.map((name) => `${flag}=${name}`)

// Test runs write no compiled files, so the install does.
const MANAGERS: readonly Manager[] = [
  {
    program: 'uv',
    advice: 'pip install uv',
    commands: ({ extras, groups, rebuilt }) => [
      [
        'uv',
        'sync',
        '--frozen',
        '--all-packages',
        '--compile-bytecode',
        ...each('--extra', extras),
        ...each('--group', groups),
        ...each('--reinstall-package', rebuilt),
      ],
    ],
    // A job that set up one version of Python means that one, whatever `.python-version` says.
    env: (target) => ({
      UV_PROJECT_ENVIRONMENT: target,
      ...(process.env.pythonLocation && { UV_PYTHON: process.env.UV_PYTHON ?? process.env.pythonLocation }),
    }),
    check: ['uv', 'lock', '--locked'],
    mismatch: 'needs to be updated|No solution found',
  },
  {
    program: 'poetry',
    advice: 'pipx install poetry',
    commands: ({ target, extras, groups }) => [
      creation(target),
      ['poetry', 'install', '--no-interaction', '--compile', ...each('--extras', extras), ...each('--with', groups)],
    ],
    env: (target) => ({ VIRTUAL_ENV: target }),
    check: ['poetry', 'check', '--lock'],
    mismatch: 'changed significantly|not consistent with',
  },
  {
    program: 'pdm',
    advice: 'pipx install pdm',
    commands: ({ target, extras, groups }) => [
      creation(target),
      ['pdm', 'sync', ...each('--group', [...extras, ...groups])],
    ],
    env: (target) => ({
      PDM_PYTHON: target,
      VIRTUAL_ENV: target,
      PDM_IGNORE_SAVED_PYTHON: '1',
      PDM_CHECK_UPDATE: 'false',
    }),
    check: ['pdm', 'lock', '--check'],
    mismatch: 'out of date|does not satisfy',
  },
]

export const LOCKFILES = [...MANAGERS.map(({ program }) => `${program}.lock`), 'Pipfile.lock']

/** Without PDM, pip installs from the manifest, as it can for any standard project. */
export const managerOf = (tree: Tree, folder: string): Manager | undefined =>
  MANAGERS.find(
    ({ program }) => tree.has(within(folder, `${program}.lock`)) && (program !== 'pdm' || programOnPath(program)),
  )

/** Those of these extras and groups that the manager knows. It would refuse any other. */
export function knownTo(
  { program }: Manager,
  tree: Tree,
  folder: string,
  names: readonly string[],
): Pick<Wanted, 'extras' | 'groups'> {
  const keysAt = (...keys: string[]): string[] => Object.keys(tableOf(pyproject(tree, folder, ...keys)))
  const extras = [...keysAt('project', 'optional-dependencies'), ...keysAt('tool', program, 'extras')]
  const groups = [
    ...keysAt('dependency-groups'),
    ...keysAt('tool', program, 'group'),
    ...keysAt('tool', 'pdm', 'dev-dependencies').filter(() => program === 'pdm'),
  ]
  const locked =
    program === 'pdm' ? stringsIn(valueAt(tomlAt(tree, within(folder, 'pdm.lock')), 'metadata', 'groups')) : names
  const wanted = (all: string[]): string[] =>
    [...new Set(all)].filter((name) => names.includes(name) && locked.includes(name))
  return { extras: wanted(extras), groups: wanted(groups) }
}

export const outOfStep = (
  { program, check, mismatch }: Manager,
  folder: string,
  members: readonly string[],
): InstallStep['outOfStep'] => ({
  check,
  pattern: mismatch,
  lockfile: within(folder, `${program}.lock`),
  manifests: members.map((member) => within(member, 'pyproject.toml')),
  fix: `${program} lock`,
})

export function lockedVersion(tree: Tree, folder: string, name: string): string | undefined {
  const packages = MANAGERS.flatMap(({ program }) =>
    listOf(valueAt(tomlAt(tree, within(folder, `${program}.lock`)), 'package')),
  )
  return stringsIn(
    valueAt(
      packages.findLast((one) => packageName(String(valueAt(one, 'name'))) === name),
      'version',
    ),
  )[0]
}
