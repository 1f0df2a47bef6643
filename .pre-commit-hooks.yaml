# The bundle is committed, so the hooks install nothing. They need Node 20 or later on PATH.
- id: vetgate
  name: vetgate
  description: Format, lint and review the files being committed.
  language: script
  entry: dist/cli.js --base=HEAD --checks=formatter,linter,code_review,security_review
  args: [--]
  require_serial: true
  stages: [pre-commit, manual]

- id: vetgate-push
  name: vetgate, with build and tests
  description: Run the whole gate on the branch.
  language: script
  entry: dist/cli.js
  pass_filenames: false
  always_run: true
  stages: [pre-push, manual]
