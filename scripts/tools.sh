# shellcheck shell=bash
# Finds or installs the tools that the other scripts need. Source it from the project's root.
# Tools that are already there are used as they are; the rest go in one folder outside the checkout.

RUST_VERSION=1.96.0
TRUNK_VERSION=0.21.14
BINARYEN_VERSION=121
# The command must match the crate exactly, so the manifest is the one place that says which.
BINDGEN_VERSION=$(sed -n 's/^wasm-bindgen = "=\(.*\)"/\1/p' Cargo.toml)

TOOLS=${CURIO_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/curio-arcade}
export PATH="$TOOLS/bin:$TOOLS/rust/bin:$TOOLS/trunk/bin:$TOOLS/binaryen/bin:$TOOLS/geckodriver/bin:$TOOLS/node/bin:$PATH"

have() { command -v "$1" >/dev/null 2>&1; }
announce() { printf '==> Installing %s into %s\n' "$1" "$2" >&2; }
as_root() { if [ "$(id -u)" = 0 ]; then "$@"; else sudo "$@"; fi; }
give_up() { printf 'error: %s\n' "$1" >&2; exit 1; }
cargo_target() { cargo metadata --format-version 1 --no-deps | sed 's/.*"target_directory":"\([^"]*\)".*/\1/'; }

from_conda() {
  local folder=$TOOLS/$1
  shift
  announce "$* (conda-forge)" "$folder"
  micromamba create --yes --quiet --root-prefix "$TOOLS/conda" --prefix "$folder" --channel conda-forge "$@"
}

from_debian() {
  have apt-get || give_up "please install $* with your package manager, then run this again"
  announce "$* (apt-get)" "the system"
  as_root apt-get update -qq
  as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "$@" >/dev/null
}

use_own_rustup() {
  export RUSTUP_HOME=$TOOLS/rustup PATH="$TOOLS/cargo/bin:$PATH"
}

rust_is_ready() {
  have rustc && [ -d "$(rustc --print target-libdir --target wasm32-unknown-unknown 2>/dev/null)" ] &&
    [ "$(rustc --version | cut -d. -f2)" -ge "$(cut -d. -f2 <<<"$RUST_VERSION")" ] &&
    cargo clippy --version >/dev/null 2>&1 && cargo fmt --version >/dev/null 2>&1
}

need_linker() {
  case $(uname -s) in
    # Rust finds Microsoft's linker by itself, and names what is missing if it cannot.
    MINGW* | MSYS* | CYGWIN*) ;;
    Darwin) xcode-select -p >/dev/null 2>&1 || give_up "please run: xcode-select --install" ;;
    *) have cc || { have apt-get && from_debian build-essential; } || give_up "please install a C compiler, such as gcc" ;;
  esac
}

need_rust() {
  need_linker
  [ ! -d "$TOOLS/rustup" ] || use_own_rustup
  rust_is_ready && return
  if have micromamba; then
    from_conda rust "rust=$RUST_VERSION" "rust-std-wasm32-unknown-unknown=$RUST_VERSION"
  else
    announce "Rust $RUST_VERSION with its wasm32 target (rustup)" "$TOOLS/rustup"
    have curl || from_debian curl ca-certificates
    use_own_rustup
    curl --proto '=https' -sSf https://sh.rustup.rs | CARGO_HOME=$TOOLS/cargo RUSTUP_INIT_SKIP_PATH_CHECK=yes \
      sh -s -- -y --no-modify-path --profile minimal --default-toolchain "$RUST_VERSION" \
      --target wasm32-unknown-unknown --component clippy,rustfmt
  fi
  hash -r
}

need_trunk() {
  have trunk && return
  if have micromamba; then
    from_conda trunk "trunk=$TRUNK_VERSION"
  else
    announce "Trunk $TRUNK_VERSION (cargo install, a few minutes)" "$TOOLS/bin"
    # Its locked libdeflate has AVX-512 code that GCC 16 cannot compile, and these leave that code out.
    CFLAGS="${CFLAGS-} -DLIBDEFLATE_ASSEMBLER_DOES_NOT_SUPPORT_AVX512VNNI -DLIBDEFLATE_ASSEMBLER_DOES_NOT_SUPPORT_VPCLMULQDQ" \
      cargo install --locked trunk --version "$TRUNK_VERSION" --root "$TOOLS"
  fi
}

need_bindgen() {
  [ "$(wasm-bindgen --version 2>/dev/null)" = "wasm-bindgen $BINDGEN_VERSION" ] && return
  announce "wasm-bindgen $BINDGEN_VERSION (cargo install, a few minutes)" "$TOOLS/bin"
  cargo install --quiet --force wasm-bindgen-cli --version "$BINDGEN_VERSION" --root "$TOOLS"
  hash -r
}

need_wasm_opt() {
  have wasm-opt && [ "$(wasm-opt --version | cut -d' ' -f3)" -ge "$BINARYEN_VERSION" ] && return
  if have micromamba; then
    from_conda binaryen "binaryen=$BINARYEN_VERSION"
  else
    local release=version_$BINARYEN_VERSION system=linux
    [ "$(uname -s)" != Darwin ] || system=macos
    announce "wasm-opt $BINARYEN_VERSION (Binaryen's release)" "$TOOLS/binaryen"
    mkdir -p "$TOOLS/binaryen"
    curl -sSfL "https://github.com/WebAssembly/binaryen/releases/download/$release/binaryen-$release-$(uname -m)-$system.tar.gz" |
      tar -xz --strip-components 1 -C "$TOOLS/binaryen"
  fi
  hash -r
}

# Unpacked rather than installed, since installing it would start a web server on this computer.
need_nginx() {
  export PATH="$PATH:$TOOLS/nginx/usr/sbin:/usr/sbin"
  have nginx && return
  have apt-get || give_up "please install nginx with your package manager, then run this again"
  announce "nginx-light (Debian's package, unpacked)" "$TOOLS/nginx"
  mkdir -p "$TOOLS/nginx"
  (
    cd "$TOOLS/nginx"
    apt-get download -qq nginx nginx-light 2>/dev/null || { as_root apt-get update -qq && apt-get download -qq nginx nginx-light; }
    for package in ./*.deb; do dpkg-deb --extract "$package" .; done
  )
}

# Unpacked too, with the libraries that it lacks, since installing it would start a TURN server.
need_coturn() {
  have turnserver && return
  have apt-get || give_up "please install coturn with your package manager, then run this again"
  announce "coturn (Debian's package, unpacked)" "$TOOLS/coturn"
  mkdir -p "$TOOLS/coturn" "$TOOLS/bin"
  (
    cd "$TOOLS/coturn"
    as_root apt-get update -qq
    apt-get install --simulate --no-install-recommends coturn | awk '/^Inst / { print $2 }' | xargs apt-get download -qq
    for package in ./*.deb; do dpkg-deb --extract "$package" .; done
    libraries=$(printf '%s:' "$PWD"/usr/lib/*-linux-gnu*)
    printf '#!/bin/sh\nLD_LIBRARY_PATH="%s" exec "%s" "$@"\n' "${libraries%:}" "$PWD/usr/bin/turnserver" >"$TOOLS/bin/turnserver"
  )
  chmod +x "$TOOLS/bin/turnserver"
}

need_openssl() {
  have openssl || from_debian openssl
}

need_node() {
  if ! have npm || [ "$(node -p 'parseInt(process.versions.node)')" -lt 20 ]; then
    have micromamba || give_up "a release build and the tests need Node.js 20 or newer with npm: https://nodejs.org"
    from_conda node nodejs
    hash -r
  fi
  if [ ! node_modules/.package-lock.json -nt package-lock.json ]; then
    announce "Trystero, esbuild, Biome, TypeScript and Playwright (npm)" "$PWD/node_modules"
    npm ci --no-audit --no-fund --ignore-scripts >&2
  fi
}

find_browser() {
  CHROMIUM=${CHROMIUM:-$(command -v chromium chromium-browser google-chrome | head -n 1 || true)}
  CHROMEDRIVER=${CHROMEDRIVER:-$(command -v chromedriver || true)}
  export CHROMIUM CHROMEDRIVER
  [ -n "$CHROMIUM" ] && [ -n "$CHROMEDRIVER" ]
}

need_browser() {
  find_browser && return
  from_debian chromium chromium-driver fonts-liberation
  find_browser || give_up "set CHROMIUM and CHROMEDRIVER to the paths of a browser and its driver"
}

need_ffmpeg() {
  have ffmpeg || from_debian ffmpeg
}

need_firefox() {
  [ -n "${FIREFOX-}" ] || have firefox-esr || from_debian firefox-esr
  export FIREFOX=${FIREFOX:-$(command -v firefox-esr)}
  have geckodriver && return
  have micromamba || give_up "please put geckodriver on your PATH: cargo install geckodriver"
  from_conda geckodriver geckodriver
  hash -r
}

# Everything that `trunk serve --offline` uses.
need_build_tools() {
  need_rust
  need_trunk
  need_bindgen
  cargo fetch --locked --quiet
}

need_release_tools() {
  need_build_tools
  need_wasm_opt
  need_node
}
