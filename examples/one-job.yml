# The whole gate in one job. Make the job `gate` a required check.
name: vetgate

on:
  pull_request:
  merge_group:

permissions: {}

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

jobs:
  gate:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    permissions:
      contents: read # the code
      checks: write # annotations
      pull-requests: write # the comment, suggestions and waivers
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      # Set up the project's toolchain here.
      - uses: vetgate/vetgate@v1
