#!/usr/bin/env bash
set -euo pipefail
packages=(ruby rubocop ruby-rspec ruby-minitest ruby-test-unit rake bundler)
rails=$TOOLCHAINS/rails
dpkg -s "${packages[@]}" >/dev/null 2>&1 && [[ -f $rails/installed ]] && exit
apt-get update -qq
DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "${packages[@]}"

# Only unpacked: an installed Rails would plug itself into every other run of Minitest.
mkdir -p "$rails/archives/partial"
apt-get install -y -qq --download-only --no-install-recommends -o "Dir::Cache::archives=$rails/archives" ruby-railties
find "$rails/archives" -maxdepth 1 -name '*.deb' -exec dpkg -x {} "$rails" \;
touch "$rails/installed"
