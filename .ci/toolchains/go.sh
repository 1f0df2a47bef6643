#!/usr/bin/env bash
# Go, and golangci-lint 1 in a folder of its own, since version 2 is the one on PATH.
set -euo pipefail
mkdir -p "$TOOLCHAINS/bin"
if ! command -v go >/dev/null && [[ ! -x $TOOLCHAINS/bin/go ]]; then
  micromamba create -y -q -p "$TOOLCHAINS/go" -c conda-forge go-nocgo
  ln -sf "$TOOLCHAINS"/go/bin/{go,gofmt} "$TOOLCHAINS/bin/"
fi
[[ -x $TOOLCHAINS/golangci-1/bin/golangci-lint ]] ||
  micromamba create -y -q -p "$TOOLCHAINS/golangci-1" --no-deps -c conda-forge golangci-lint=1.64.8
