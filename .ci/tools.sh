# shellcheck shell=bash
# Sourced by the steps: moves to the repository's root, and installs what they need.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

# need_packages NAME...: Debian packages. Two steps may ask at once, so they take turns.
need_packages() (
  flock 9
  if ! dpkg -s "$@" >/dev/null 2>&1; then
    apt-get update -qq
    DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "$@" >/dev/null
  fi
) 9>"${TMPDIR:-/tmp}/pencilmark-packages.lock"

# Makes `cargo` the oldest supported Rust, with the Arm and WebAssembly targets.
use_oldest_rust() {
  local version=1.94.0 targets=(aarch64-unknown-linux-gnu wasm32-unknown-unknown)
  local prefix="${TMPDIR:-/tmp}/pencilmark-rust-1.94"
  if command -v micromamba >/dev/null; then
    (
      flock 9
      [ -x "$prefix/bin/cargo" ] || micromamba create -y -q -p "$prefix" -c conda-forge \
        "rust=$version" "rust-std-${targets[0]}=$version" "rust-std-${targets[1]}=$version"
    ) 9>"$prefix.lock"
    export PATH="$prefix/bin:$PATH"
  else
    rustup toolchain install "$version" --profile minimal -t "${targets[0]}" -t "${targets[1]}"
    export RUSTUP_TOOLCHAIN="$version"
  fi
}

# test_each FILTERS CARGO_ARGUMENT...: runs the tests whose names hold one of the FILTERS, which are
# separated by spaces. Cargo alone would pass if a filter matched none. The arguments include `--`.
test_each() {
  local filters filter names
  read -ra filters <<<"$1"
  names=$(cargo test --locked "${@:2}" --list)
  for filter in "${filters[@]}"; do
    grep -q -- "$filter.*: test$" <<<"$names" || { echo "no test matches $filter" >&2 && return 1; }
  done
  cargo test --locked "${@:2}" "${filters[@]}"
}
