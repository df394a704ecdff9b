# shellcheck shell=sh
# Go. Debian links parts of its root to /usr/share.
export GOTOOLCHAIN=local
root=$("$1" env GOROOT)
tools=$("$1" env GOTOOLDIR)
tool "$root/bin/go"
say root "$root"
say tools "$tools"
say stamp "$tools/compile"
"$1" version | version
reads "$tools" "$root/pkg" "$root/pkg/include" "$root/src" "$root/lib" "$root/VERSION" \
  "$root/go.env"
