#!/usr/bin/env bash
# JavaScript's tools and package managers. Tests link one of these node_modules into their projects.
set -euo pipefail

install() {
  local folder=$TOOLCHAINS/$1
  shift
  [[ -f $folder/installed && $(<"$folder/installed") == "$*" ]] && return
  mkdir -p "$folder"
  echo '{"private":true}' >"$folder/package.json"
  npm install --prefix "$folder" --no-audit --no-fund --loglevel error "$@"
  echo "$*" >"$folder/installed"
}

install javascript prettier@3.10.3 eslint@10.17.0 @biomejs/biome@2.6.11 typescript@5.9.3 vitest@4.1.12 jest@30.5.2 mocha@12.0.3
install javascript-old prettier@2.8.8 eslint@8.57.1 @biomejs/biome@1.9.4 mocha@8.4.0
install package-managers pnpm@10 yarn@1.22.22 bun@1.5.0 pyright@1
install yarn-berry @yarnpkg/cli-dist@4.18.1

mkdir -p "$TOOLCHAINS/bin"
for program in pnpm yarn bun pyright; do
  ln -sf "$TOOLCHAINS/package-managers/node_modules/.bin/$program" "$TOOLCHAINS/bin/$program"
done
