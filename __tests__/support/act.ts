// Runs a workflow under act, in a network namespace that can reach nothing but the loopback GitHub.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { cpSync } from 'node:fs'
import { connect, createServer } from 'node:net'
import { join } from 'node:path'
import { pipeline } from 'node:stream'
import { stringify } from 'yaml'
import { actionYml } from '../../scripts/docs/action-yml.js'
import { checkOut, jobEnvironment, pullEvent } from './action.js'
import { cleanEnvironment, DIST } from './cli.js'
import { type GitHub, TOKEN } from './github.js'
import { type Repo, tempFolder } from './repo.js'

/** Inside the namespace: offers the loopback GitHub at its usual port, through a socket file, and runs act. */
const INSIDE = `
const net = require('node:net')
const [socket, port, ...args] = process.argv.slice(1)
const relay = (client) => require('node:stream').pipeline(client, net.connect(socket), client, () => {})
net.createServer(relay).listen(port, '127.0.0.1', () =>
  require('node:child_process').spawn('act', args, { stdio: 'inherit' }).on('exit', (code) => process.exit(code ?? 1)))`

function standIn(inputs: string[], script: string) {
  const env = Object.fromEntries(inputs.map((name) => [`WITH_${name.replace('-', '_')}`, `\${{ inputs.${name} }}`]))
  const manifest = {
    inputs: Object.fromEntries(inputs.map((name) => [name, { default: '' }])),
    runs: { using: 'composite', steps: [{ shell: 'bash', env, run: script }] },
  }
  return tempFolder({ 'action.yml': stringify(manifest) })
}

/** Marketplace actions cannot be fetched, so scripts do what the workflows need of them. */
function localActions(repo: Repo, github: GitHub, sha: string) {
  const vetgate = tempFolder({ 'action.yml': actionYml(), 'package.json': '{"type":"module"}' })
  cpSync(DIST, join(vetgate, 'dist'), { recursive: true })
  const [shallow, full, artifacts] = [checkOut(repo, github, sha), checkOut(repo, github, sha, 0), tempFolder()]
  return {
    'vetgate/vetgate@v1': vetgate,
    'actions/checkout@v7': standIn(
      ['repository', 'ref', 'path', 'fetch-depth', 'persist-credentials'],
      `from=${shallow}; [[ $WITH_fetch_depth == 0 ]] && from=${full}; [[ $WITH_repository ]] && from=${vetgate}
      cp -R "$from/." "./$WITH_path"`,
    ),
    'actions/setup-node@v7': standIn(['node-version'], 'true'),
    'actions/upload-artifact@v6': standIn(
      ['name', 'path', 'overwrite'],
      `mkdir "${artifacts}/$WITH_name" && cp "$WITH_path" "${artifacts}/$WITH_name"`,
    ),
    'actions/download-artifact@v7': standIn(
      ['pattern', 'path'],
      `mkdir -p "$WITH_path" && cp -R ${artifacts}/$WITH_pattern "$WITH_path"`,
    ),
  }
}

export async function runWorkflow(workflow: string, repo: Repo, github: GitHub) {
  const occasion = pullEvent(repo)
  const home = tempFolder()
  const { GITHUB_EVENT_PATH, GITHUB_WORKSPACE, GITHUB_OUTPUT, GITHUB_STEP_SUMMARY, RUNNER_TEMP, ...job } =
    jobEnvironment(repo, github, occasion, '')
  const args = [
    ...['pull_request', '--workflows', workflow, '--eventpath', GITHUB_EVENT_PATH, '--secret', `GITHUB_TOKEN=${TOKEN}`],
    ...['--platform', 'ubuntu-latest=-self-hosted', '--container-daemon-socket', '-', '--action-cache-path', home],
    ...['--action-offline-mode', '--no-cache-server', '--no-skip-checkout'],
    ...Object.entries({ ...job, SHA_REF: occasion.sha }).flatMap((pair) => ['--env', pair.join('=')]),
    ...Object.entries(localActions(repo, github, occasion.sha)).flatMap((pair) => [
      '--local-repository',
      pair.join('='),
    ]),
  ]

  const { port } = new URL(github.url)
  const socket = join(home, 'github.sock')
  const bridge = createServer((client) =>
    pipeline(client, connect(Number(port), '127.0.0.1'), client, () => {}),
  ).listen(socket)
  const isolated = [
    '--net',
    ...(process.getuid?.() === 0 ? [] : ['--map-root-user']),
    'sh',
    '-c',
    'ip link set lo up && exec "$@"',
    'sh',
  ]
  const child = spawn('unshare', [...isolated, process.execPath, '-e', INSIDE, socket, port, ...args], {
    cwd: repo.dir,
    env: cleanEnvironment({ HOME: home, XDG_CONFIG_HOME: home, ACT_DISABLE_VERSION_CHECK: '1' }),
    stdio: ['ignore', 'pipe', 'pipe'],
  })
  const [[code], ...output] = await Promise.all([once(child, 'close'), child.stdout.toArray(), child.stderr.toArray()])
  bridge.close()
  return { code, log: Buffer.concat(output.flat()).toString() }
}
