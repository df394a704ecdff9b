# shellcheck shell=sh
# rustc, perhaps behind rustup, which must not start a download.
export RUSTUP_AUTO_INSTALL=0
root=$("$1" --print sysroot)
tool "$root/bin/rustc"
"$root/bin/rustc" --version | version
reads "$root/lib"
