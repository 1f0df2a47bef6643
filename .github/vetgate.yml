# yaml-language-server: $schema=../schemas/config.schema.json

# The tests start ten toolchains.
timeout_seconds: 1500

tasks:
  check-dist:
    run: npm run check-dist
    check: build

  test:
    run: npm test
    as_tool: true
    check: tests
    after: [check-dist]
