# Spreads the affected projects over up to four runners. Make the job `gate` a required check.
name: vetgate

on:
  pull_request:
  merge_group:

permissions: {}

jobs:
  plan:
    runs-on: ubuntu-latest
    timeout-minutes: 5
    permissions:
      contents: read
    outputs:
      matrix: ${{ steps.plan.outputs.matrix }}
    steps:
      - uses: actions/checkout@v7
        with:
          path: project
          fetch-depth: 0
          persist-credentials: false
      - uses: actions/checkout@v7
        with:
          repository: vetgate/vetgate
          ref: v1
          path: vetgate
          persist-credentials: false
      - id: plan
        env:
          BASE: ${{ github.event.merge_group.base_sha || 'HEAD^1' }}
        run: |
          node vetgate/dist/cli.js plan -C project --base "$BASE" --shards 4 --format json > plan.json
          echo "matrix=$(node -p 'JSON.stringify(require("./plan.json").matrix)')" >> "$GITHUB_OUTPUT"

  shard:
    needs: plan
    runs-on: ubuntu-latest
    timeout-minutes: 30
    strategy:
      fail-fast: false
      matrix: ${{ fromJSON(needs.plan.outputs.matrix) }}
    permissions:
      contents: read
      pull-requests: read # waivers
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - id: artifact # Its name cannot hold a slash.
        env:
          SHARD: ${{ matrix.shard }}
        run: echo "name=vetgate-shard-${SHARD%/*}" >> "$GITHUB_OUTPUT"
      # Set up the project's toolchain here.
      - id: shard
        uses: vetgate/vetgate@v1
        with:
          shard: ${{ matrix.shard }}
      - if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v6
        with:
          name: ${{ steps.artifact.outputs.name }}
          path: ${{ steps.shard.outputs.report_path }}
          overwrite: true

  gate:
    needs: shard
    if: always() # A skipped job would satisfy the required check.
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
          pattern: vetgate-shard-*
          path: ${{ runner.temp }}/reports
      - uses: vetgate/vetgate@v1
        with:
          merge_reports: ${{ runner.temp }}/reports/**/report.json
