# shellcheck shell=sh
# Mono, found by its compiler's script.
prefix=$(dirname "$(dirname "$(readlink -f "$1")")")
[ -e "$prefix/lib/mono/4.5/mcs.exe" ] || fail "mcs.exe is not beside it"
tool "$(readlink -f "$prefix/bin/mono")"
say compiler "$prefix/lib/mono/4.5/mcs.exe"
say stamp "$prefix/lib/mono/4.5/mcs.exe"
"$prefix/bin/mono" --version | version
reads "$prefix/lib" "$prefix/etc/mono" /etc/mono
