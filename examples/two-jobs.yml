# Keeps the API key and the write token away from the change's code. Make the job `gate` a required check.
name: vetgate

on:
  pull_request:
  merge_group:

permissions: {}

jobs:
  # Runs the change's code. It has no secret, and its token can only read.
  tools:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    permissions:
      contents: read
      pull-requests: read # waivers
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      # Set up the project's toolchain here.
      - id: tools
        uses: vetgate/vetgate@v1
        with:
          checks: formatter, linter, build, tests, claims
          shard: 1/1 # A shard publishes nothing: the merging step does.
      - if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v6
        with:
          name: vetgate-tools
          path: ${{ steps.tools.outputs.report_path }}
          overwrite: true

  # Reads the change, and runs none of it.
  gate:
    needs: tools
    if: always() # A skipped job would satisfy the required check.
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      contents: read
      checks: write
      pull-requests: write
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - id: reviews
        uses: vetgate/vetgate@v1
        continue-on-error: true # The merging step gives the verdict.
        with:
          checks: code_review, security_review, research
          shard: 1/1
          anthropic_api_key: ${{ secrets.ANTHROPIC_API_KEY }}
      - uses: actions/download-artifact@v7
        with:
          pattern: vetgate-tools
          path: ${{ runner.temp }}/reports
      - uses: vetgate/vetgate@v1
        with:
          merge_reports: |
            ${{ steps.reviews.outputs.report_path }}
            ${{ runner.temp }}/reports/**/report.json
