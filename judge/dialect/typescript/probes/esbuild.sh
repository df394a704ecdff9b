# shellcheck shell=sh
# esbuild. npm's may be a script that starts the program, which is then in a package near it.
real=$(readlink -f "$1")
for program in "$real" "${real%/bin/*}"/node_modules/@esbuild/linux-*/bin/esbuild \
  "${real%/bin/*}"/../@esbuild/linux-*/bin/esbuild; do
  head -c 4 "$program" 2>/dev/null | grep -q ELF || continue
  tool "$(readlink -f "$program")"
  "$program" --version | version
  exit
done
fail "it is a script, and the program that it starts is not beside it"
