#!/usr/bin/env bash
# Rust with clippy and rustfmt, nextest, and just.
set -euo pipefail
PATH=$TOOLCHAINS/bin:$PATH
mkdir -p "$TOOLCHAINS/bin"
if ! cargo clippy --version >/dev/null 2>&1 || ! rustfmt --version >/dev/null 2>&1; then
  micromamba create -y -q -p "$TOOLCHAINS/rust" -c conda-forge rust
  ln -sf "$TOOLCHAINS"/rust/bin/{cargo,cargo-clippy,cargo-fmt,clippy-driver,rustc,rustdoc,rustfmt} "$TOOLCHAINS/bin/"
fi
[[ -x $TOOLCHAINS/rust-tools/bin/just ]] ||
  micromamba create -y -q -p "$TOOLCHAINS/rust-tools" --no-deps -c conda-forge cargo-nextest=0.9.132 just
ln -sf "$TOOLCHAINS"/rust-tools/bin/{cargo-nextest,just} "$TOOLCHAINS/bin/"
