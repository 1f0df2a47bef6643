#!/usr/bin/env bash
# Go, its linters and formatters, and golangci-lint 1 in a folder of its own, since version 2 is the one on PATH.
set -euo pipefail
mkdir -p "$TOOLCHAINS/bin"
if ! command -v go >/dev/null && [[ ! -x $TOOLCHAINS/bin/go ]]; then
  micromamba create -y -q -p "$TOOLCHAINS/go" -c conda-forge go-nocgo
  ln -sf "$TOOLCHAINS"/go/bin/{go,gofmt} "$TOOLCHAINS/bin/"
fi
[[ -x $TOOLCHAINS/golangci-1/bin/golangci-lint ]] ||
  micromamba create -y -q -p "$TOOLCHAINS/golangci-1" --no-deps -c conda-forge golangci-lint=1.64.8

for package in honnef.co/go/tools/cmd/staticcheck@v0.7.0 mvdan.cc/gofumpt@v0.9.2 golang.org/x/tools/cmd/goimports@v0.46.0; do
  program=$(basename "${package%@*}")
  [[ -x $TOOLCHAINS/go-tools/bin/$program ]] ||
    PATH=$TOOLCHAINS/bin:$PATH GOBIN=$TOOLCHAINS/go-tools/bin go install "$package"
  ln -sf "$TOOLCHAINS/go-tools/bin/$program" "$TOOLCHAINS/bin/"
done
