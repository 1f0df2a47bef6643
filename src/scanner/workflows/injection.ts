import type { ScanFinding } from '../result.js'
import { textFinding } from '../text-rules.js'
import type { Step, Text, Workflow } from './document.js'
import { expressionsIn, OPEN, yieldedPaths } from './expressions.js'

const COMMIT = '(?:message|(?:author|committer)\\.(?:name|email))'
/** Free text that someone without write access chooses. */
const UNTRUSTED = new RegExp(
  `^github\\.(?:head_ref|event\\.(?:${[
    '(?:issue|pull_request|discussion)\\.(?:title|body)',
    '(?:comment|review|review_comment|answer)\\.body',
    'comment\\.(?:path|diff_hunk)',
    'changes\\.(?:title|body)\\.from',
    'pull_request\\.head\\.(?:ref|label|repo\\.(?:default_branch|description|homepage))',
    `(?:commits\\.[^.]+|(?:workflow_run\\.|check_suite\\.|merge_group\\.)?head_commit)\\.${COMMIT}`,
    'workflow_run\\.(?:head_branch|display_title|head_repository\\.description|pull_requests\\.[^.]+\\.head\\.ref)',
    'check_suite\\.head_branch',
    'pages\\.[^.]+\\.(?:page_name|title)',
    'forkee\\.(?:description|homepage)',
  ].join('|')}))$`,
)
/** Objects that hold such text. */
const UNTRUSTED_OBJECT =
  /^github(?:\.event(?:\.(?:issue|pull_request(?:\.head)?|discussion|comment|review|commits|head_commit|workflow_run))?)?$/

/** An outsider can set these off, and the run has the repository's secrets. */
const PRIVILEGED =
  /^(?:pull_request_target|workflow_run|issues|issue_comment|discussion|discussion_comment|gollum|fork)$/

function untrustedIn(body: string, step: Step, language: 'shell' | 'script', seen = new Set<string>()): string[] {
  return yieldedPaths(body).flatMap((marked) => {
    const path = marked.replace(/^(?:json:)+/, '')
    // JSON is a literal to JavaScript, but a shell still expands what is in it.
    if (path !== marked && language === 'script') return []
    if (UNTRUSTED.test(path) || (path !== marked && UNTRUSTED_OBJECT.test(path))) return [path]
    const variable = path.startsWith('env.') && !seen.has(path) ? step.env.get(path.slice(4)) : undefined
    seen.add(path)
    return [...expressionsIn(variable?.value ?? '')].flatMap((inner) => untrustedIn(inner.body, step, language, seen))
  })
}

function scriptOf(step: Step): { text?: Text; language: 'shell' | 'script' } {
  if (step.uses.startsWith('actions/github-script@')) return { text: step.inputs.get('script'), language: 'script' }
  if (/^azure\/(?:cli|powershell)@/.test(step.uses)) return { text: step.inputs.get('inlinescript'), language: 'shell' }
  return {
    text: step.uses.startsWith('appleboy/ssh-action@') ? step.inputs.get('script') : step.run,
    language: 'shell',
  }
}

export function injections(path: string, { triggers, jobs }: Workflow): ScanFinding[] {
  const severity = triggers.some((trigger) => PRIVILEGED.test(trigger)) ? 'critical' : 'high'
  const found = new Map<string, ScanFinding>()
  for (const step of jobs.flatMap(({ steps }) => steps)) {
    const { text, language } = scriptOf(step)
    if (!text) continue
    for (const { index, body } of expressionsIn(text.value)) {
      const [anchor] = untrustedIn(body, step, language)
      if (!anchor) continue
      const line = text.line(OPEN, index)
      const message = `\`${anchor}\` is pasted into a ${language === 'shell' ? 'shell command' : 'script'}, so whoever writes it can run code in this job.`
      const cwe = language === 'shell' ? 78 : 94
      found.set(`${line} ${anchor}`, textFinding('workflow-injection', { path, line, severity, cwe, message, anchor }))
    }
  }
  return [...found.values()]
}
