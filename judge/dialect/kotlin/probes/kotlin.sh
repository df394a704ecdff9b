# shellcheck shell=sh
# kotlinc. Running it takes seconds, so its files are read instead.
script=$(readlink -f "$1")
home=${script%/bin/*}
for other in /snap/kotlin/current "$home/libexec/kotlin" "$home/libexec"; do
  if [ ! -e "$home/lib/kotlin-compiler.jar" ] && [ -e "$other/lib/kotlin-compiler.jar" ]; then
    home=$(readlink -f "$other")
  fi
done
[ -e "$home/lib/kotlin-compiler.jar" ] || fail "kotlin-compiler.jar is not beside it"
say tool "$home/bin/kotlinc"
say home "$home"
say stamp "$home/lib/kotlin-compiler.jar"
# Debian's has no build.txt, and its version in the name of the jar.
{ cat "$home/build.txt" 2>/dev/null || readlink -f "$home/lib/kotlin-compiler.jar"; } | version
reads "$home/bin" "$home/lib" "$home/build.txt"
for jar in "$home"/lib/*.jar; do dirname "$(readlink -f "$jar")"; done | reads_each
say library "$(for jar in "$home"/lib/kotlin-stdlib.jar "$home"/lib/kotlin-stdlib-jdk?.jar; do
  readlink -e "$jar" || true
done | paste -s -d :)"
