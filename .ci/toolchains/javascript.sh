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
install javascript-more oxlint@1.100.0 oxfmt@0.83.0 knip@6.56.0 publint@0.3.25 @arethetypeswrong/cli@0.18.5 \
  svelte-check@4.8.2 svelte@5.63.0 vue-tsc@3.4.5 vue@3 typescript@5.9.3 deno@2.9.6 xo@0.60.0 ava@6 \
  vitest@4.1.12 @vitest/coverage-v8@4.1.12 c8@12.0.0

# These releases need a newer Node.js than vetgate does.
[[ -x $TOOLCHAINS/node-24/bin/node ]] || micromamba create -y -q -p "$TOOLCHAINS/node-24" -c conda-forge nodejs=24
PATH=$TOOLCHAINS/node-24/bin:$PATH install javascript-new vitest@5.1.2 xo@5.0.1 ava@8.6.0

mkdir -p "$TOOLCHAINS/bin"
for program in pnpm yarn bun pyright; do
  ln -sf "$TOOLCHAINS/package-managers/node_modules/.bin/$program" "$TOOLCHAINS/bin/$program"
done
