# As `vetgate init` writes it, but with the change's own dist/ as the gate.
name: vetgate

# No path filter: a required check that never starts holds up the pull request for good.
on:
  pull_request:
    types: [opened, synchronize, reopened, edited]
  merge_group:
  issue_comment:
    types: [created]
  pull_request_review:
    types: [submitted, dismissed]
  pull_request_review_comment:
    types: [created]

permissions: {}

concurrency:
  group: ${{ github.workflow }}-${{ github.event_name }}-${{ github.event.issue.number || github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

jobs:
  lint:
    if: github.event_name == 'pull_request' || github.event_name == 'merge_group'
    runs-on: ubuntu-latest
    timeout-minutes: 60
    permissions:
      contents: read
      pull-requests: read
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-node@v7
        with:
          node-version: "24"
          package-manager-cache: false
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - run: npm ci
      - run: .ci/install-toolchains
      - id: vetgate
        uses: ./
        with:
          timeout_seconds: 1800
          checks: formatter, linter, code_review, security_review, research, claims
          anthropic_api_key: ${{ secrets.ANTHROPIC_API_KEY }}
          shard: 1/1
      - if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v6
        with:
          name: vetgate-lint
          path: ${{ steps.vetgate.outputs.report_path }}
          overwrite: true

  test:
    if: github.event_name == 'pull_request' || github.event_name == 'merge_group'
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest]
        node: ["20", "24"]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    permissions:
      contents: read
      pull-requests: read
    env:
      VETGATE_MAIN_LEG: ${{ matrix.os == 'ubuntu-latest' && matrix.node == '24' }}
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-node@v7
        with:
          node-version: ${{ matrix.node }}
          package-manager-cache: false
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - run: npm ci
      - run: .ci/install-toolchains
      - id: vetgate
        uses: ./
        with:
          timeout_seconds: 1800
          checks: build, tests
          shard: 1/1
      - if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v6
        with:
          name: vetgate-test-${{ strategy.job-index }}
          path: ${{ steps.vetgate.outputs.report_path }}
          overwrite: true

  gate:
    # A skipped job counts as passed, so on a comment or a review it takes another name.
    name: ${{ (github.event_name == 'pull_request' || github.event_name == 'merge_group') && 'gate' || 'gate (not run)' }}
    needs: [lint, test]
    if: always() && (github.event_name == 'pull_request' || github.event_name == 'merge_group')
    runs-on: ubuntu-latest
    timeout-minutes: 5
    permissions:
      contents: read
      checks: write
      pull-requests: write
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/download-artifact@v7
        with:
          pattern: vetgate-*
          path: ${{ runner.temp }}/reports
      - uses: ./
        with:
          merge_reports: ${{ runner.temp }}/reports/**/report.json
      - name: Fail if another job did
        if: contains(needs.*.result, 'failure') || contains(needs.*.result, 'cancelled')
        run: exit 1

  # Starts the gate again after a waiver or an approval.
  rerun:
    if: github.event_name == 'pull_request_review' || ((github.event.issue.pull_request || github.event.pull_request) && contains(github.event.comment.body, '/vetgate'))
    runs-on: ubuntu-latest
    timeout-minutes: 5
    permissions:
      actions: write
      checks: read
      contents: read
      pull-requests: read
    steps:
      # This job may restart others, so it runs main's code.
      - uses: actions/checkout@v7
        with:
          ref: main
          persist-credentials: false
      - uses: ./
        with:
          rerun: true
