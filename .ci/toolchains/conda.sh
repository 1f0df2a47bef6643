#!/usr/bin/env bash
# Python with its tools, golangci-lint 2, and the programs that check and run workflows.
set -euo pipefail
prefix=$TOOLCHAINS/conda
packages=(python=3.12 black ruff pytest pytest-cov flake8 mypy uv poetry golangci-lint actionlint act zizmor bandit)

missing=()
for package in "${packages[@]}"; do
  compgen -G "$prefix/conda-meta/${package%=*}-[0-9]*.json" >/dev/null || missing+=("$package")
done
[[ ${#missing[@]} == 0 ]] && exit

if [[ -d $prefix/conda-meta ]]; then verb=install; else verb=create; fi
micromamba "$verb" -y -q -p "$prefix" -c conda-forge "${missing[@]}"
