# shellcheck shell=sh
# The start of every probe. A probe gets the program found on PATH as $1, and prints NAME=VALUE
# lines that become the placeholders of its language:
#   tool     the real program behind any shim    version  its version
#   reads    a file or folder that it needs      bin      a folder for its PATH
#   stamp    another file whose change means that the toolchain has changed
set -eu
export LC_ALL=C
export scratch="$PWD"
# Away from any project, whose files could tell a version manager what to run.
cd /

say() { printf '%s=%s\n' "$1" "$2"; }

fail() {
  echo "$1" >&2
  exit 1
}

# Shows the sandbox these paths, except those wide enough to hold problems or the user's own files.
reads() {
  for wanted in "$@"; do
    real=$(readlink -e "$wanted") || continue
    case $(readlink -f "${HOME:-/}")/ in "${real%/}"/*) continue ;; esac
    case $real in
      /usr | /usr/share | /usr/local | /usr/local/share | /opt | /etc | /tmp | */.local) continue ;;
      # It has these anyway.
      /usr/bin/* | /usr/lib | /usr/lib/*) case $wanted in /usr/bin/* | /usr/lib/* | /lib/*) continue ;; esac ;;
    esac
    say reads "$wanted"
  done
}

# reads(), for each line of standard input.
reads_each() { sort -u | while IFS= read -r line; do reads "$line"; done; }

# Makes $1 the tool, with the shared libraries that it loads.
tool() {
  say tool "$1"
  reads "$1"
  libraries_of "$1"
}

libraries_of() {
  ldd "$@" 2>/dev/null | sed -n 's|.* => \(/.*\)/[^/]* (0x.*|\1|p' | reads_each
}

# Says the first number with dots in standard input.
version() { say version "$(grep -oE '[0-9]+(\.[0-9]+)+' | head -n 1)"; }
