#!/usr/bin/env bash
set -euo pipefail
PATH=$TOOLCHAINS/bin:$PATH
cargo clippy --version >/dev/null 2>&1 && rustfmt --version >/dev/null 2>&1 && exit
micromamba create -y -q -p "$TOOLCHAINS/rust" -c conda-forge rust
mkdir -p "$TOOLCHAINS/bin"
ln -sf "$TOOLCHAINS"/rust/bin/{cargo,cargo-clippy,cargo-fmt,clippy-driver,rustc,rustdoc,rustfmt} "$TOOLCHAINS/bin/"
