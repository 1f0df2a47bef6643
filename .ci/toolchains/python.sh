#!/usr/bin/env bash
# More Python tools, in an environment of their own: as plugins and defaults they would alter every other test's project.
set -euo pipefail
prefix=$TOOLCHAINS/python
# PDM does not start with hishel 2.
packages=('black[jupyter]' coverage django 'hishel<2' isort pdm pylint pytest pytest-xdist ty)

[[ -f $prefix/installed && $(<"$prefix/installed") == "${packages[*]}" ]] && exit
rm -rf "$prefix"
"$TOOLCHAINS/conda/bin/uv" venv -q --python "$TOOLCHAINS/conda/bin/python3" "$prefix"
"$TOOLCHAINS/conda/bin/uv" pip install -q --compile-bytecode --python "$prefix" "${packages[@]}"
echo "${packages[*]}" >"$prefix/installed"
