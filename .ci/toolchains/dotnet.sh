#!/usr/bin/env bash
set -euo pipefail
root=$TOOLCHAINS/dotnet/lib/dotnet
[[ -x $root/dotnet ]] || micromamba create -y -q -p "$TOOLCHAINS/dotnet" -c conda-forge dotnet-sdk=10.0.401

mkdir -p "$TOOLCHAINS/bin"
printf '#!/bin/sh\nexport DOTNET_ROOT="%s" DOTNET_SYSTEM_GLOBALIZATION_INVARIANT=1\nexec "$DOTNET_ROOT/dotnet" "$@"\n' \
  "$root" >"$TOOLCHAINS/bin/dotnet"
chmod +x "$TOOLCHAINS/bin/dotnet"
