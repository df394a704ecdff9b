# shellcheck shell=sh
# Any program that needs nothing but its shared libraries.
tool "$(readlink -f "$1")"
"$1" --version 2>&1 | version
