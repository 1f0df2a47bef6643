#!/usr/bin/env bash
# A JDK, Maven, Gradle and ktlint. The tests' builds fetch their plugins and JUnit themselves.
set -euo pipefail
if ! command -v javac >/dev/null || ! command -v mvn >/dev/null; then
  apt-get update -qq
  DEBIAN_FRONTEND=noninteractive apt-get install -y -qq default-jdk-headless maven
fi
[[ -x $TOOLCHAINS/jvm/bin/gradle ]] ||
  micromamba create -y -q -p "$TOOLCHAINS/jvm" --no-deps -c conda-forge gradle=9.3.1 ktlint=1.8.0

mkdir -p "$TOOLCHAINS/bin"
ln -sf "$TOOLCHAINS/jvm/bin/gradle" "$TOOLCHAINS/bin/gradle"
# The package's own launcher works only in an activated environment.
printf '#!/bin/sh\nexec java -XX:TieredStopAtLevel=1 -jar "%s" "$@"\n' \
  "$TOOLCHAINS/jvm/libexec/ktlint/ktlint-cli-all.jar" >"$TOOLCHAINS/bin/ktlint"
chmod +x "$TOOLCHAINS/bin/ktlint"
