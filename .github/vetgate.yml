# yaml-language-server: $schema=../schemas/config.schema.json

# The tests need ten toolchains, and CI's test job runs them.
skip_tests: true
fail_on_severity: high
