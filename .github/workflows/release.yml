name: Release

on:
  release:
    types: [released]

permissions: {}

concurrency: release

jobs:
  check:
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-node@v7
        with:
          node-version: 24
          package-manager-cache: false
      - run: npm ci
      - run: npm run check-dist
      - name: The tag names the bundle's version
        run: test "$GITHUB_REF_NAME" = "v$(node dist/cli.js --version)"

  # A job of its own, so that no dependency's code runs beside a token that can write.
  move-major-tag:
    needs: check
    runs-on: ubuntu-latest
    timeout-minutes: 5
    permissions:
      contents: write
    steps:
      - name: Point the major tag at this release
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          major=${GITHUB_REF_NAME%%.*}
          git="repos/$GITHUB_REPOSITORY/git"
          if gh api --silent "$git/ref/tags/$major"; then
            gh api --silent --method PATCH "$git/refs/tags/$major" -f sha="$GITHUB_SHA" -F force=true
          else
            gh api --silent "$git/refs" -f ref="refs/tags/$major" -f sha="$GITHUB_SHA"
          fi
