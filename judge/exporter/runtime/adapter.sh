#!/bin/sh
# Calls the problem's own programs as the package format calls a validator. Each function below
# ends with 42 to accept and 43 to reject. Any other code is a failure of the program.
# shellcheck disable=SC2034  # The lines that the export adds use it.
here=$(dirname "$0")
input=${1:-} answer=${2:-} feedback=${3:-}
output=$feedback/output message=$feedback/judgemessage.txt
# A solution that quits early must not take an interactor with it.
trap '' PIPE

# An uncaught exception would end with 1, which is testlib's wrong answer.
run_python() {
  python3 -c 'import os, runpy, sys
sys.excepthook = lambda *error: (sys.__excepthook__(*error), os._exit(3))
del sys.argv[0]
runpy.run_path(sys.argv[0], run_name="__main__")' "$@"
}

from_testlib() {
  case $1 in
    0) return 42 ;;
    1 | 2 | 4 | 8) return 43 ;;
    *) return 1 ;;
  esac
}

kattis() { "$1" "$input" "$answer" "$feedback"; }

testlib_interactor() {
  : >"$output"
  interactor "$input" "$output" "$answer" 2>"$message"
  from_testlib $?
}

testlib_checker() {
  cat >"$output.copy"
  checker "$input" "$output.copy" "$answer" </dev/null >"$message" 2>&1
  set -- $?
  rm "$output.copy"
  from_testlib "$1"
}

# The command judges what the interactor wrote, if that accepted the solution.
after_interactor() {
  testlib_interactor
  code=$?
  [ "$code" = 42 ] || return "$code"
  "$@" <"$output" >&2
}

input_validator() {
  validator
  [ $? = "$1" ] && return 42
  return 43
}

