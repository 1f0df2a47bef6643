#!/usr/bin/env bash
set -euo pipefail
packages=(ruby rubocop ruby-rspec ruby-minitest ruby-test-unit rake bundler)
dpkg -s "${packages[@]}" >/dev/null 2>&1 && exit
apt-get update -qq
DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "${packages[@]}"
