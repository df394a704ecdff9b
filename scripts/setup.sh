# shellcheck shell=bash
# shellcheck disable=SC2034  # The lists are read by the scripts that source this file.
# Installs missing system packages, builds and tests. Sourced by the other scripts.

build_packages=(g++ cmake ninja-build pkg-config mold nlohmann-json3-dev libcli11-dev libfmt-dev
  libboost-dev libboost-filesystem-dev libseccomp-dev libssl-dev libyaml-cpp-dev libpugixml-dev
  libarchive-dev libcpp-httplib-dev libutf8proc-dev libgumbo-dev libpcre2-dev libcmark-gfm-dev
  libcmark-gfm-extensions-dev)
test_library_packages=(libgtest-dev libgmock-dev)
toolchain_packages=(default-jdk-headless python3 pypy3 nodejs esbuild mono-mcs mono-runtime
  libmono-system-core4.0-cil libmono-system-numerics4.0-cil kotlin golang-go rustc)
test_tool_packages=(util-linux procps zip zsh tmux libxml2-utils curl uthash-dev python3-numpy
  tzdata)
# Ubuntu has Chromium only as a snap.
grep -qsi ubuntu /etc/os-release || test_tool_packages+=(chromium)
lint_packages=(clang-format clang-tidy shellcheck mypy)

# Prints a message on standard error, which keeps standard output for the judge's own.
say() { printf 'judge: %s\n' "$*" >&2; }

is_installed() {
  [[ $(dpkg-query --show --showformat='${db:Status-Status}\n' "$1" 2>/dev/null) == installed* ]]
}

install_packages() {
  if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
    say "this is not Debian or Ubuntu; install the equivalents of these if the build fails: $*"
    return
  fi
  local package missing=() as_root=()
  for package in "$@"; do is_installed "$package" || missing+=("$package"); done
  ((${#missing[@]})) || return 0
  say "installing ${missing[*]}"
  if ((EUID != 0)); then
    if ! command -v sudo >/dev/null; then
      say "sudo is missing; as root, run: apt-get install ${missing[*]}"
      exit 2
    fi
    as_root=(sudo)
  fi
  # An unreachable extra source fails the update, though the packages may still be there.
  "${as_root[@]}" apt-get update -qq >&2 </dev/null || true
  if ! "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install -qq -y --no-install-recommends "${missing[@]}" >/dev/null </dev/null; then
    say "could not install ${missing[*]}"
    exit 2
  fi
}

# build FOLDER 'TARGET...' [CMAKE_OPTION...], from the project's root.
build() {
  local folder=$1 targets
  read -ra targets <<<"$2"
  shift 2
  mkdir -p "$folder"
  (
    # Two first calls at once must not build into the same folder together.
    flock 9
    if ! cmake -S . -B "$folder" -G Ninja "$@" >"$folder/configure.log" 2>&1; then
      cat "$folder/configure.log"
      exit 2
    fi
    cmake --build "$folder" --parallel "$(nproc)" --target "${targets[@]}" || exit 3
  ) 9>"$folder/.lock" >&2 </dev/null
}

# run_tests FOLDER 'TARGET...' CMAKE_OPTION [CTEST_OPTION...], from the project's root.
run_tests() {
  install_packages "${build_packages[@]}" "${test_library_packages[@]}" "${toolchain_packages[@]}" \
    "${test_tool_packages[@]}"
  build "$1" "$2" -DJUDGE_TESTS=ON "$3"
  ctest --test-dir "$1" --output-on-failure --no-tests=error --parallel "$(nproc)" "${@:4}" |
    tee "$1/ctest.log"
  [[ -z ${CI:-} ]] || refuse_unlisted_skips "$1/ctest.log"
}

# A test that is skipped because something is missing would otherwise pass for ever unseen.
refuse_unlisted_skips() {
  local unlisted
  unlisted=$(sed -nE 's/^\s*[0-9]+ - (.*) \((Skipped|Disabled)\)$/\1/p' "$1" |
    grep -vxFf <(grep -v '^#' .ci/allowed-skips)) || return 0
  say "these tests were skipped, and .ci/allowed-skips does not name them:"$'\n'"$unlisted"
  exit 1
}
