#!/usr/bin/env bash
set -euo pipefail
packages=(php-cli php-xml phpunit php-codesniffer composer)
dpkg -s "${packages[@]}" >/dev/null 2>&1 && exit
apt-get update -qq
DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "${packages[@]}"
