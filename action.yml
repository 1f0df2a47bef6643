# Generated from src/types/settings.ts. An input that is left empty is unset.
name: vetgate
description: "A merge gate: format, lint, build, tests, code review and security review, with one verdict."
branding:
  icon: shield
  color: green
inputs:
  working_directory:
    description: "Folder to check. Default: the workspace, or the current folder."
  changed_files:
    description: "Files to check, relative to working_directory. Needs no git. Default: from the event or git."
  base:
    description: "What to compare with. Default: the event's base; locally the first of origin/HEAD, origin/main,
      origin/master, main and master."
  all:
    description: "Treat every tracked file as new. Default: false."
  checks:
    description: "Checks to run, of formatter, linter, build, tests, code_review, security_review, research, claims. Default: all."
  language:
    description: "Check projects of this language alone. Default: detected."
  format_command:
    description: Shell command that replaces the project's formatter. It runs in the project's folder; {files} becomes the
      changed files.
  lint_command:
    description: Shell command that replaces the project's linter. It runs in the project's folder; {files} becomes the
      changed files.
  build_command:
    description: Shell command that replaces the project's build. It runs in the project's folder; {files} becomes the
      changed files.
  test_command:
    description: Shell command that replaces the project's tests. It runs in the project's folder; {files} becomes the
      changed files.
  skip_build:
    description: "Skip the build. Default: false."
  skip_tests:
    description: "Skip the tests. Default: false."
  fix:
    description: "suggest offers a patch; apply (the default in a request) rewrites changed files; off only checks. Default:
      suggest."
  max_retries:
    description: "Most fix rounds. Build and tests are retried once at most. Default: 3."
  retry_delay_seconds:
    description: "Wait before a retry. Default: 2."
  retry_backoff:
    description: "exponential doubles each wait. Default: fixed."
  timeout_seconds:
    description: "Limit for each command and each review. Default: 300."
  install:
    description: First install what the project declares and lacks, then run setup. On by default in the Action.
  fail_on_severity:
    description: "Lowest security severity that blocks. Default: high."
  stop_on_critical:
    description: "A new critical finding ends the running commands. Default: true."
  baseline:
    description: "lint: format, lint and scanner findings that the base has too do not block. all: nor do such tests.
      Default: lint."
  exclude:
    description: Globs kept out of format, lint and reviews.
  skip_tools:
    description: Detected tools to leave out, named as vetgate plan shows them.
  fail_on_unchecked:
    description: "A changed source file that no tool took blocks. Default: false."
  test_scope:
    description: "affected runs only the tests that can reach a changed file, or all when that cannot be told. Default: all."
  proof:
    description: "standard blocks silenced and weakened tests; strict also changed expectations; inform blocks nothing.
      Default: standard."
  coverage:
    description: "Ask the project's coverage tool which changed lines the tests ran. Default: false."
  coverage_reports:
    description: "Globs of coverage reports that the tests write. Default: the usual places."
  min_coverage:
    description: Least percentage of changed lines that the tests must run.
  advisories:
    description: Look up new packages in GitHub's advisories. On by default in the Action.
  anthropic_api_key:
    description: "Turns on the Claude reviewers. Default: ANTHROPIC_API_KEY."
  anthropic_base_url:
    description: "Address of Anthropic's API. Default: ANTHROPIC_BASE_URL."
  anthropic_auth_token:
    description: "A bearer token for a gateway, in place of a key. Default: VETGATE_AUTH_TOKEN."
  anthropic_workspace_id:
    description: "For a key that spans workspaces. Default: ANTHROPIC_WORKSPACE_ID."
  model:
    description: "Model for code review. Default: claude-sonnet-5-6."
  security_model:
    description: "Model for security review and for verifying it. Default: model."
  research_model:
    description: "Model that scores research. Default: claude-haiku-5-5."
  max_cost_usd:
    description: "Ceiling for one run's model calls, checked before each. Default: 2."
  on_review_error:
    description: "With warn, an incomplete Claude security review does not block. Default: fail."
  github_token:
    description: "Token for check runs and the comment. Default: the job's token."
    default: ${{ github.token }}
  comment:
    description: "Keep one comment on the pull request up to date. Default: true."
  name:
    description: "Keeps two gates on one pull request apart. Default: vetgate."
  cache:
    description: "checks: keep format, lint and review results. all: passing builds and tests too. Default: checks."
  cache_dir:
    description: "Default: vetgate in the user's cache folder."
  shard:
    description: This job's share of the affected projects, such as 2/4.
  merge_reports:
    description: Globs of report files to combine and publish, in place of running checks.
  rerun:
    description: "For comment and review events: run no check, and start the gate's job again after a waiver or an approval.
      Default: false."
  story:
    description: "Key in completion reports. Default: the one changed story's id, else PR-<number>, else the branch."
  agent_reports:
    description: "Globs of completion reports to verify. Default: the pull request's body."
  fail_on_claims:
    description: "A contradicted claim fails the gate. Default: false."
  stories:
    description: "Globs of story files. Default: **/.ai-sdlc/**/*.md, **/stories/**/*.md."
  research_command:
    description: Shell command that improves research after a failed attempt.
outputs:
  status:
    description: pass or fail.
  critical_security_issue:
    description: true when a new, unwaived critical security finding was made, else false.
  report_path:
    description: The JSON report.
  sarif_path:
    description: The findings as SARIF 2.1.0, for code scanning.
  patch_path:
    description: The format and lint fixes, for git apply. Empty when there are none.
  agent_report:
    description: The result as completion reports, for a coding agent.
runs:
  using: node24
  main: dist/action.js
