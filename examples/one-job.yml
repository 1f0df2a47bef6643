# The whole gate in one job, as `vetgate init` writes it. Make the check `gate` a required one.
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
  gate:
    # A skipped job counts as passed, so on a comment or a review it takes another name.
    name: ${{ (github.event_name == 'pull_request' || github.event_name == 'merge_group') && 'gate' || 'gate (not run)' }}
    if: github.event_name == 'pull_request' || github.event_name == 'merge_group'
    runs-on: ubuntu-latest
    timeout-minutes: 30
    permissions:
      contents: read
      checks: write
      pull-requests: write
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      # Set up the project's toolchain here.
      - uses: vetgate/vetgate@v1
        with:
          anthropic_api_key: ${{ secrets.ANTHROPIC_API_KEY }}

  # Starts the gate again after a waiver or an approval.
  rerun:
    if: github.event_name == 'pull_request_review' || ((github.event.issue.pull_request || github.event.pull_request) && contains(github.event.comment.body, '/vetgate'))
    runs-on: ubuntu-latest
    timeout-minutes: 5
    permissions:
      actions: write
      checks: read
      pull-requests: read
    steps:
      - uses: vetgate/vetgate@v1
        with:
          rerun: true
