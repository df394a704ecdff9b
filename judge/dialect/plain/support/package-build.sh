# shellcheck shell=sh
# Runs a package's own `build` script, which must leave a `run` beside it.
set -e
cd judge-src
if [ -e build ]; then ./build; fi
if [ ! -f run ]; then
  echo "the build script made no file named run" >&2
  exit 1
fi
