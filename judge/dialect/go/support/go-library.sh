# shellcheck shell=sh
# Compiles Go's standard library into out/, less the parts that no solution has a use for.
set -e
go=$1
unused='^(net|go|debug|database|archive|mime|testing|vendor|expvar|plugin)(/|$)|internal'
unused="$unused|^(os/user|crypto/(tls|x509).*|log/syslog|runtime/(cgo|race).*)$"
"$go" list std >all
grep -vE "$unused" all | xargs "$go" list -deps -export -f '{{.ImportPath}} {{.Export}}' >built
while read -r package archive; do
  [ -n "$archive" ] || continue
  mkdir -p "out/$(dirname "$package")"
  cat "$archive" >"out/$package.a"
done <built
